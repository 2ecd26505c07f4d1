"""What freely decoded text must pass besides, as nothing in it is safe by construction."""

import regex

from stylizer.text import lexicon
from stylizer.text.protect import SYMBOL, protect
from stylizer.text.rude import is_rude
from stylizer.text.words import MASK, is_negated, words
from stylizer.voice.profile import Profile


def free_objection(draft: str, text: str, profile: Profile, context: str = "") -> str | None:
    """Both texts are masked. The draft is empty for a direct answer."""
    if not words(text):
        return "it says nothing"
    if is_rude(text) and not is_rude(draft):
        return "a rude word came in"
    if draft and text.count("?") > draft.count("?"):
        return "a question came in"
    if draft and is_negated(draft) != is_negated(text):
        return "a negation changed"
    given = set(words(f"{draft} {context}"))
    if profile.subjects.intersection(words(text)) - given:
        return "the examples' subject matter came in"
    if any(_is_a_fact(span, given) for span in _new_spans(text)):
        return "a name or a number came in"
    return None


def _new_spans(text: str) -> list[str]:
    found = protect(regex.sub(MASK, "it", text.capitalize() if text.isupper() else text))
    return [found.restore(mask) for mask in regex.findall(MASK, found.text)]


def _is_a_fact(span: str, given: set[str]) -> bool:
    named = any(lexicon.is_name(word) for word in set(words(span)) - given)
    return named or bool(regex.search(r"[\d{}<>@]|\w\.\w", regex.sub(f"[{SYMBOL}]", "", span)))
