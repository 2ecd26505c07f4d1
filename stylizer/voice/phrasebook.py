"""The phrasebook's entries, and where in a sentence they apply. See docs/phrasebook.md."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import regex

from stylizer.text.layout import Sentence
from stylizer.text.words import CLASSES, belongs, is_edge, is_mask, load_data, tokens, words

PHRASES = Path(__file__).with_name("phrases")
SLOT = regex.compile(r"<(?:np|fact|x)2?>")
REGISTERS = (
    *("formal", "victorian", "archaic", "nautical", "folksy", "british", "casual", "slang"),
    *("excited", "terse", "technical", "scholarly", "official", "gentle", "childlike", "grand"),
    *("gruff", "scriptural", "heroic", "mystic", "sinister", "wry", "hesitant", "whimsical"),
    *("broken", "celtic", "rustic", "luxury", "sporty", "broadcast", "corporate", "legal"),
)

_CONTRACTIONS = [
    (regex.compile(long), short)
    for long, short in (
        (r"\b(i) am\b(?= .)", r"\1'm"),
        (r"\b(you|we|they) are\b", r"\1're"),
        (r"\b(it|that|there|here|what|where|when|who|how) is\b", r"\1's"),
        (r"\b(i|you|we|they|it) will\b", r"\1'll"),
        (r"\b(i|you|we|they) would\b", r"\1'd"),
        (r"\b(i|you|we) have\b(?= (?:been|got|found|sent|made|\w+ed)\b)", r"\1've"),
        (r"\b(do|does|did|is|are|was|were|have|has|could|would|should) not\b", r"\1n't"),
        (r"\bi am$", "i'm"),
        (r"\bcannot\b", "can't"),
        (r"\bwill not\b", "won't"),
        (r"\blet us\b", "let's"),
    )
]
_HAS = frozenset({"been", "got", "gone", "had"})  # After these, 's is `has` and 'd is `had`.
_BREAKS_CLAUSE = CLASSES["conjunction"] | CLASSES["negation"] | CLASSES["wh"] | {"please", "then"}
_BREAKS_NOUN_PHRASE = _BREAKS_CLAUSE.union(
    *(CLASSES[name] for name in ("subject", "object", "aux", "prep", "adverb"))
)
_NOUN_PHRASE_WORDS = 5


@dataclass(frozen=True)
class Wording:
    text: str
    registers: tuple[str, ...]
    needs: tuple[str, ...]

    @cached_property
    def words(self) -> list[str]:
        return words(SLOT.sub("", self.text))


@dataclass(frozen=True, eq=False)
class Entry:
    patterns: tuple[tuple[str, ...], ...]
    wordings: tuple[Wording, ...]
    at: str
    kind: str | None
    mood: str | None
    context: dict[str, frozenset[str]]

    @classmethod
    def parse(cls, data: dict[str, Any]) -> "Entry":
        forms = {form for plain in data["plain"].lower().split(" | ") for form in _forms(plain)}
        patterns = tuple(tuple(token.key for token in tokens(form)) for form in sorted(forms))
        wordings = tuple(
            Wording(
                text,
                tuple(tag for tag in tags.split() if tag[0] != "+"),
                tuple(tag[1:] for tag in tags.split() if tag[0] == "+"),
            )
            for text, tags in data["say"].items()
        )
        sides = data.keys() & {"after", "before", "not_after", "not_before"}
        context = {side: frozenset(data[side].lower().split(" | ")) for side in sides}
        at = data.get("at", "any")
        return cls(patterns, wordings, at, data.get("in"), data.get("mood"), context)

    def may_start(self, sentence: Sentence, index: int) -> bool:
        if self.kind and (self.kind == "question") != sentence.is_question:
            return False
        if self.at in ("start", "sentence") and index not in sentence.starts:
            return False
        previous = sentence.key(index - 1)
        return (self.at != "clause" or previous in ("", ",")) and self._allows("after", previous)

    def may_end(self, sentence: Sentence, index: int) -> bool:
        following = sentence.key(index)
        if (self.at == "sentence" and following) or (self.at == "end" and not is_edge(following)):
            return False
        return (self.at != "clause" or following in ("", ",")) and self._allows("before", following)

    def _allows(self, side: str, key: str) -> bool:
        wanted, barred = self.context.get(side), self.context.get(f"not_{side}")
        return (not wanted or belongs(key, wanted)) and not (barred and belongs(key, barred))


class Match(NamedTuple):
    entry: Entry
    start: int  # In tokens.
    end: int
    slots: dict[str, tuple[int, int]]


@cache
def entries() -> list[Entry]:
    return [
        Entry.parse(data) for file in sorted(PHRASES.glob("*.yaml")) for data in load_data(file)
    ]


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(word for e in entries() for wording in e.wordings for word in wording.words)


def matches(sentence: Sentence) -> Iterator[Match]:
    index = _by_first_key()
    for start, key in enumerate(sentence.keys):
        for entry, pattern in (*index.get(key, ()), *index[""]):
            if not entry.may_start(sentence, start):
                continue
            for end, slots in _walk(pattern, sentence.keys, start):
                hides_has = pattern[-1].endswith(("'s", "'d")) and sentence.key(end) in _HAS
                if entry.may_end(sentence, end) and not hides_has:
                    yield Match(entry, start, end, slots)
                    break


@cache
def _by_first_key() -> dict[str, list[tuple[Entry, tuple[str, ...]]]]:
    """Patterns that open with a slot are under the empty key."""
    index = defaultdict(list)
    for entry in entries():
        for pattern in entry.patterns:
            index["" if SLOT.match(pattern[0]) else pattern[0]].append((entry, pattern))
    return index


def _forms(plain: str) -> set[str]:
    forms = {plain}
    for long, short in _CONTRACTIONS:
        if long.search(plain):
            forms |= {long.sub(short, form) for form in forms}
    return forms


def _walk(
    pattern: tuple[str, ...], keys: list[str], at: int
) -> Iterator[tuple[int, dict[str, tuple[int, int]]]]:
    """Each way to read the pattern from `at`: where it ends, and what its slots hold."""
    if not pattern:
        yield at, {}
    elif pattern[0][0] == "<":
        for end in reversed(list(_slot_ends(pattern[0], keys, at))):
            for finish, slots in _walk(pattern[1:], keys, end):
                yield finish, {pattern[0]: (at, end), **slots}
    elif keys[at : at + 1] == [pattern[0]]:
        yield from _walk(pattern[1:], keys, at + 1)


def _slot_ends(slot: str, keys: list[str], start: int) -> Iterator[int]:
    for index in range(start, len(keys)):
        key = keys[index]
        if slot.startswith("<fact"):
            fits = index == start and is_mask(key)
        elif slot.startswith("<np"):
            second_phrase = index > start and key in CLASSES["det"]
            too_long = index - start >= _NOUN_PHRASE_WORDS
            fits = not (is_edge(key) or key in _BREAKS_NOUN_PHRASE or second_phrase or too_long)
        else:
            fits = not (is_edge(key) or key in _BREAKS_CLAUSE)
        if not fits:
            return
        if not (slot.startswith("<np") and key in CLASSES["det"]):
            yield index + 1
