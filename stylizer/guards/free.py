"""What freely decoded text must pass besides, as nothing in it is safe by construction."""

import regex

from stylizer.guards.promise import promises_action
from stylizer.text import lexicon
from stylizer.text.protect import NUMBER, SYMBOL, protect
from stylizer.text.rude import is_rude
from stylizer.text.words import MASK, is_negated, words
from stylizer.voice.habits import apply_habits
from stylizer.voice.profile import Profile


def free_objection(draft: str, text: str, profile: Profile, context: str = "") -> str | None:
    """Both texts are masked. The draft is empty for a direct answer."""
    if not words(text):
        return "it says nothing"
    if "\ufffd" in text and "\ufffd" not in draft:
        return "a character is broken"
    if is_rude(text) and not is_rude(draft):
        return "a rude word came in"
    if draft and text.count("?") > draft.count("?"):
        return "a question came in"
    if draft and _negations(draft) != _negations(text):
        return "a negation changed"
    if not draft and promises_action(text):
        return "it promises what it cannot do"
    spans = [regex.findall(MASK, each) for each in (draft, text)]
    if spans[0] != spans[1] and sorted(spans[0]) == sorted(spans[1]):
        return "facts changed places"
    given = set(words(f"{draft} {apply_habits(profile.habits, draft)} {context}"))
    if profile.subjects.intersection(words(text)) - given:
        return "the examples' subject matter came in"
    if any(_is_a_fact(span, given) for span in _new_spans(text)):
        return "a name or a number came in"
    return None


def _negations(text: str) -> int:
    return sum(map(is_negated, words(text)))


def _new_spans(text: str) -> list[str]:
    found = protect(regex.sub(MASK, "it", text.capitalize() if text.isupper() else text))
    return [found.restore(mask) for mask in regex.findall(MASK, found.text)]


def _is_a_fact(span: str, given: set[str]) -> bool:
    named = any(lexicon.is_name(w) or regex.fullmatch(NUMBER, w) for w in {*words(span)} - given)
    return named or bool(regex.search(r"[\d{}<>@]|\w\.\w", regex.sub(f"[{SYMBOL}]", "", span)))
