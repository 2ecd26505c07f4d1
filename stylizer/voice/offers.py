"""The edits that a persona's profile offers for one sentence.

A sentence's nodes are numbered: 0 before its opener, i + 1 before token i, then one before its
ending and one after it.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import regex

from stylizer.text import lexicon
from stylizer.text.layout import Sentence
from stylizer.text.words import CLASSES, capitalise, is_edge, is_mask, tokens, words
from stylizer.voice.candidates import Use
from stylizer.voice.mood import Mood
from stylizer.voice.phrasebook import SLOT, Match, matches
from stylizer.voice.profile import Profile

_LEAST_SUITABILITY = 0.45
_WORDINGS_PER_PLACE = 3
_MARKS_PER_PLACE = 2
_FIRST_PERSON = {"i", "i'm", "i've", "i'd", "my", "we", "we're", "we've"}
_ASIDE = regex.compile(r"[,:]|^(?:\S+ ){2,}that\b")
_OPENED = CLASSES["interjection"] | {"and", "but", "so", "please", "done"}
_ENTRY_MOODS = {"good": ("good", "neutral"), "bad": ("bad", "wary")}
_REPEAT = 0.3  # What is left of the weight of something that the bot has just said.


@dataclass(frozen=True)
class Edit:
    kind: Literal["wording", "stock", "mark", "address"]
    old: str
    new: str
    weight: float  # How much of the voice it brings.

    @cached_property
    def added(self) -> set[str]:
        return set(words(self.new)) - set(words(self.old))

    @cached_property
    def is_flourish(self) -> bool:
        """Whether it sets words apart from the sentence."""
        return self.kind in ("mark", "address") or bool(_ASIDE.search(self.new))


class Arc(NamedTuple):
    start: int
    end: int
    text: str  # With the space before it, in the case that it has inside a sentence.
    edit: Edit | None = None
    opens: bool = False  # Whether it may hold the sentence's first word.


@dataclass(frozen=True)
class Setting:
    """What decides the edits on offer."""

    profile: Profile
    recent: Sequence[str]  # The bot's last messages, the latest last.
    rng: random.Random
    said: frozenset[str] = frozenset()  # The passage's own words.


def offers(sentence: Sentence, mood: Mood, setting: Setting, last: bool) -> Iterator[Arc]:
    """`last` says that no sentence follows in the passage."""
    return _best(
        [*_wordings(sentence, mood, setting), *_marks(sentence, mood, setting, last)], setting
    )


def _best(arcs: list[Arc], setting: Setting) -> Iterator[Arc]:
    """A few offers for each place, with enough chance in the choice to keep replies varied."""
    places = defaultdict(list)
    for arc in dict.fromkeys(arcs):
        assert arc.edit
        group = "wording" if arc.edit.kind == "stock" else arc.edit.kind
        places[arc.start, group].append((arc.edit.weight * setting.rng.uniform(0.6, 1), arc))
    for (_, group), ranked in places.items():
        room = {"wording": _WORDINGS_PER_PLACE, "mark": _MARKS_PER_PLACE, "address": 1}[group]
        yield from (arc for _, arc in sorted(ranked, key=lambda each: -each[0])[:room])


def _wordings(sentence: Sentence, mood: Mood, setting: Setting) -> Iterator[Arc]:
    for match in matches(sentence):
        if match.entry.mood and mood not in _ENTRY_MOODS[match.entry.mood]:
            continue
        old = sentence.source(match.start, match.end)
        for wording in match.entry.wordings:
            new = _fill(wording.text, sentence, match)
            added = [word for word in words(new) if word not in words(old)]
            suits = setting.profile.suitability(wording, added)
            if suits < _LEAST_SUITABILITY or new.lower() == old.lower():
                continue
            if any(lexicon.surprisal(word) > 7 for word in setting.said.intersection(added)):
                continue
            # A change of one common word is hardly noticed. Rare words and new syntax are.
            novelty = lexicon.oddness(added) / 10
            weight = suits * min(1.0, 0.15 + max(novelty, 0) + 0.3 * bool(match.slots))
            apart = is_edge(sentence.key(match.start - 1)) and is_edge(sentence.key(match.end))
            kind: Literal["stock", "wording"] = "stock" if apart and not match.slots else "wording"
            edit = Edit(kind, old, new, weight * _freshness(new, setting.recent))
            start, text = _with_article(sentence, match.start, new)
            if is_edge(sentence.key(match.end)) and not is_edge(old[-1]):
                text = text.rstrip(",:")
            yield Arc(start + 1, match.end + 1, sentence.space_before(start) + text, edit)


def _fill(wording: str, sentence: Sentence, match: Match) -> str:
    filled = SLOT.sub(lambda slot: sentence.source(*match.slots[slot[0]]), wording)
    return regex.sub(r"\ban? (?=(\p{L}+))", lambda found: f"{_article(found[1])} ", filled)


def _with_article(sentence: Sentence, start: int, new: str) -> tuple[int, str]:
    if sentence.key(start - 1) in ("a", "an"):
        return start - 1, f"{_article(new)} {new}"
    return start, new


def _article(word: str) -> str:
    vowel = regex.match(r"(?i)(?!uni|us[eu]|eu|one\b)[aeiou]|hour|honou?r|honest", word)
    return "an" if vowel else "a"


def _marks(sentence: Sentence, mood: Mood, setting: Setting, last: bool) -> Iterator[Arc]:
    addresses = [mark for mark in setting.profile.marks if mark.kind == "address"]
    # One form of address after another wears as thin as the same one again.
    just_addressed = min(
        (_freshness(mark.text, setting.recent[-1:]) for mark in addresses), default=1
    )
    addressed = _addresses_someone(sentence.keys)
    for mark in (*setting.profile.marks, *setting.profile.asides):
        is_address = mark.kind == "address"
        said_already = words(mark.text) and setting.said.issuperset(words(mark.text))
        # `Please` has already asked, and becomes the persona's own word for it.
        fit = mark.fit(sentence, mood) * (mark.kind != "request" or "please" not in sentence.keys)
        if said_already or not fit or (is_address and addressed):
            continue
        weight = mark.weight * fit * _freshness(mark.text, setting.recent)
        weight *= setting.rng.uniform(0.6, 1.1) * (just_addressed if is_address else 1)
        for use in mark.uses:
            startled = use.joint == "! " and mark.kind == "any" and mood in ("neutral", "wary")
            if startled or (use.is_avowal and _FIRST_PERSON.isdisjoint(sentence.keys[:2])):
                continue
            edit = Edit("address" if is_address else "mark", "", use.text, weight)
            places = _places(use, sentence, last, is_address=is_address)
            yield from (Arc(*place, edit) for place in places)


def _places(
    use: Use, sentence: Sentence, last: bool, *, is_address: bool
) -> Iterator[tuple[int, int, str]]:
    ending, end, main = sentence.ending, len(sentence.keys) + 1, sentence.main
    joint = use.joint.rstrip()
    if main and is_address and joint == ",":
        yield main, main + 1, f", {use.text}{joint}"  # In place of the comma of `Sorry,`.
    if use.side == "before":
        # A first span keeps its capital, which would be wrong mid-sentence if it is no name.
        runs_on = is_mask(sentence.keys[0]) and joint in (",", "")
        if sentence.keys[0] not in _OPENED and not runs_on:
            yield 0, 1, f" {use.text}{joint}"
    elif not ending or ending == ":":  # What follows may be a list, or a link to be copied.
        return
    elif not use.ending:
        yield end, end + 1, f"{use.joint}{use.text}{ending}"
    elif last and use.ending == "emoji":
        yield end, end + 1, f"{ending.removesuffix('.')} {use.text}"
    elif last:
        yield end, end + 1, f"{ending} {capitalise(use.text)}{use.ending}"


def _addresses_someone(keys: Sequence[str]) -> bool:
    """`Thanks, {name}`, `Hi {name}` and `{name}, your order` do."""
    padded = ["", *keys, ""]
    return keys[-1] in ("sir", "madam", "ma'am") or any(
        is_mask(key)
        and after in ("", ",")
        and (before in ("", ",") or before in CLASSES["interjection"])
        for before, key, after in zip(padded, padded[1:], padded[2:], strict=False)
    )


def _freshness(text: str, said: Sequence[str]) -> float:
    phrase = _spaced(text)
    return _REPEAT if any(phrase in _spaced(each) for each in said) else 1


@lru_cache(maxsize=1024)
def _spaced(text: str) -> str:
    return f" {' '.join(token.key for token in tokens(text))} "
