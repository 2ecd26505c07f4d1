"""The edits that a persona's profile offers for one sentence.

A sentence's nodes are numbered: 0 before its opener, i + 1 before token i, then one before its
ending and one after it.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import regex

from stylizer.text import lexicon
from stylizer.text.layout import Sentence
from stylizer.text.words import CLASSES, capitalise, is_edge, is_mask, is_negated, says, words
from stylizer.voice.candidates import Use
from stylizer.voice.mood import Mood
from stylizer.voice.phrasebook import SLOT, Match, Wording, matches
from stylizer.voice.profile import Profile

_LEAST_SUITABILITY = 0.38
_FIRST_PERSON = {"i", "i'm", "i've", "i'd", "i'll", "my", "we", "we're", "we've"}
_REMARKS = {"it", "it's", "that", "that's", "a", "an", "yes", "no"}
_LITTLE_WORDS = {"the", "a", "an", "is", "are", "has"}
_ASIDE = regex.compile(r"[,:]|^(?:\S+ ){2,}that\b")
_OPENED = CLASSES["interjection"] | {"and", "but", "so", "please", "done"}
_ENTRY_MOODS = {"good": ("good", "neutral"), "bad": ("bad", "wary")}
_REPEAT = 0.3  # What is left of the weight of something that the bot has just said.
_TURNS_APART = 2  # No mark comes again sooner.
_FOREIGN = 0.45
_GUIDED = 1.3
_DOUBT = 0.6
_PIVOTS = {"is", "are", "was", "were", "has", "have", "will", "can", "am"}


@dataclass(frozen=True)
class Edit:
    kind: Literal["wording", "stock", "mark", "address"]
    old: str
    new: str
    weight: float  # How much of the voice it brings.
    favour: float = 1  # Less if it is doubtful or was just said, more if the guidance says it.
    risk: float = 0  # The hazard of garbling that it brings.

    @cached_property
    def added(self) -> set[str]:
        return set(words(self.new)) - set(words(self.old))

    @property
    def flips_negation(self) -> bool:
        """A stock phrase may gain or lose one whole: `no problem` is `with pleasure`."""
        return self.kind == "wording" and is_negated(self.old) != is_negated(self.new)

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
    guidance: str = ""  # The examples that the method chose. Their words count for more.
    said: frozenset[str] = frozenset()  # The passage's own words.


def offers(sentence: Sentence, mood: Mood, setting: Setting, last: bool) -> list[Arc]:
    """`last` says that no sentence follows in the passage."""
    found = *_wordings(sentence, mood, setting), *_marks(sentence, mood, setting, last)
    off = setting.profile.off
    return [arc for arc in dict.fromkeys(found) if not (off and _brings_in(arc, off))]


def _brings_in(arc: Arc, phrases: frozenset[str]) -> bool:
    assert arc.edit
    return any(says(arc.edit.new, x) > says(arc.edit.old, x) for x in phrases)


def _wordings(sentence: Sentence, mood: Mood, setting: Setting) -> Iterator[Arc]:
    for match in matches(sentence):
        if match.entry.mood and mood not in _ENTRY_MOODS[match.entry.mood]:
            continue
        old = sentence.source(match.start, match.end)
        had = set(words(old))
        for wording in match.entry.wordings:
            added = [word for word in wording.words if word not in had]
            suits = setting.profile.suitability(wording, added)
            if suits < _LEAST_SUITABILITY:
                continue
            if not added and setting.profile.uses_articles and _clips(match, wording):
                continue
            if (new := _fill(wording.text, sentence, match)).lower() == old.lower():
                continue
            if any(lexicon.surprisal(word) > 7 for word in setting.said.intersection(added)):
                continue
            # A change of one common word is hardly noticed. Rare words and new syntax are.
            novelty = lexicon.oddness(added) / 10
            weight = suits * min(1.0, 0.15 + max(novelty, 0) + 0.3 * bool(match.slots))
            apart = is_edge(sentence.key(match.start - 1)) and is_edge(sentence.key(match.end))
            kind: Literal["stock", "wording"] = "stock" if apart and not match.slots else "wording"
            favour = _freshness(new, setting.recent) * _guided(" ".join(added), setting)
            end, said = _short_of_last_slot(wording.text, sentence, match)
            edit = Edit(kind, sentence.source(match.start, end), said, weight, favour)
            if edit.flips_negation:
                continue  # A guard would refuse it, after it had crowded out the others.
            if edit.is_flourish and added and _was_just_said(" ".join(added), setting):
                continue
            start, text = _with_article(sentence, match.start, said)
            if is_edge(sentence.key(end)) and not is_edge(edit.old[-1]):
                text = text.rstrip(",:")
            yield Arc(start + 1, end + 1, sentence.space_before(start) + text, edit)


def _clips(match: Match, wording: Wording) -> bool:
    """Whether it only drops little words, which a merely brisk speaker keeps."""
    return any(
        _LITTLE_WORDS.intersection(pattern).difference(wording.words)
        for pattern in match.entry.patterns
    )


def _short_of_last_slot(wording: str, sentence: Sentence, match: Match) -> tuple[int, str]:
    """Where the edit ends, and its words. A last slot that stays put is left open to edits."""
    head, _, slot = wording.rpartition(" ")
    start, end = match.slots.get(slot, (0, 0))
    if head and end == match.end and start > match.start and not regex.search(r"\ban?$", head):
        return start, _fill(head, sentence, match)
    return match.end, _fill(wording, sentence, match)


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
        if _was_just_said(mark.text, setting):
            continue
        favour = _freshness(mark.text, setting.recent) * _guided(mark.text, setting)
        favour *= 1 if setting.profile.might_say(mark.text) else _FOREIGN
        favour *= setting.rng.uniform(0.7, 1.1) * (just_addressed if is_address else 1)
        for use in mark.uses:
            startled = use.joint == "! " and mark.kind == "any" and mood in ("neutral", "wary")
            if startled or _jars(use, sentence):
                continue
            edit = Edit(
                "address" if is_address else "mark",
                "",
                use.text,
                mark.weight * fit,
                favour * (1 - _DOUBT * mark.doubt),
            )
            places = _places(use, sentence, last, is_address=is_address)
            yield from (Arc(*place, edit) for place in places)


def _jars(use: Use, sentence: Sentence) -> bool:
    personal = not _FIRST_PERSON.isdisjoint(sentence.keys[:2])
    factual = sentence.is_claim and any(is_mask(key) or key == "your" for key in sentence.keys)
    if use.is_hedge:
        return factual or personal
    if use.joint == ": " and sentence.is_claim:  # `Heads up:` announces news, not a remark.
        return not factual and (personal or sentence.keys[0] in _REMARKS)
    return use.is_avowal and not personal


def _places(
    use: Use, sentence: Sentence, last: bool, *, is_address: bool
) -> Iterator[tuple[int, int, str]]:
    ending, end, main = sentence.ending, len(sentence.keys) + 1, sentence.main
    joint = use.joint.rstrip()
    if main and is_address and joint == ",":
        yield main, main + 1, f", {use.text}{joint}"  # In place of the comma of `Sorry,`.
    if use.side == "inside":
        if pivot := _pivot(sentence):
            yield pivot, pivot + 1, f" {sentence.source(pivot - 1, pivot)}, {use.text},"
    elif use.side == "before":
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


def _pivot(sentence: Sentence) -> int:
    """The node before a claim's first auxiliary, which a parenthesis may follow; else 0."""
    keys = sentence.keys
    found = next((at for at, key in enumerate(keys[1:-1], 1) if key in _PIVOTS), 0)
    clear = found and sentence.is_claim and not is_edge(keys[found + 1])
    return found + 1 if clear else 0


def _addresses_someone(keys: Sequence[str]) -> bool:
    """`Thanks, {name}`, `Hi {name}` and `{name}, your order` do."""
    padded = ["", *keys, ""]
    return keys[-1] in ("sir", "madam", "ma'am") or any(
        is_mask(key)
        and after in ("", ",")
        and (before in ("", ",") or before in CLASSES["interjection"])
        for before, key, after in zip(padded, padded[1:], padded[2:], strict=False)
    )


def _guided(text: str, setting: Setting) -> float:
    return _GUIDED if text and says(setting.guidance, text) else 1


def _was_just_said(text: str, setting: Setting) -> bool:
    return _freshness(text, setting.recent[-_TURNS_APART:]) < 1


def _freshness(text: str, said: Sequence[str]) -> float:
    return _REPEAT if any(says(each, text) for each in said) else 1
