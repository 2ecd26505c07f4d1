"""Finds the stretches of example lines that might be marks of the voice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from stylizer.models import Floats
from stylizer.models.classifier import with_cues
from stylizer.text import lexicon
from stylizer.text.words import CLASSES, WORD, words

_MOST_WORDS = 7
_STARTS_CLAUSE = CLASSES["subject"] | CLASSES["det"] - {"that"} | {"i'm", "it's", "there", "most"}
_STRETCH = regex.compile(
    rf"(?P<text>\*[\p{{L}} ]+\*|(?:{WORD}'?|[\d$%&/+]+)(?: (?:{WORD}'?|[\d$%&/+]+))*)"
    r"(?P<gap>(?:(?!\*\p{L}|'\p{L})[^\p{L}\d])*)"
)
_JOINT = regex.compile(r"\.{2,3}|…|[,:.!?;]|\s*[—–]\s*| --? ")
_TITLE = regex.compile(r"\b(Mrs?|Ms|Dr|St|[A-HJ-Z])\.(?= \p{Lu})")
# Addresses, handles, links and starred words become a digit, which no mark may hold.
_CODE = regex.compile(r"(?<!\S)\S*?(?:[@#_]|\w[.:*]\w|://)\S*")
_HEDGE = regex.compile(
    r"(?i)\b(?:reckon|dare ?say|suppose|fancy|guess|think|believe|told|hear"
    r"|to speak|it were|a manner|you will)"
)
_FULL_STOP = regex.compile(r"(?<!\.)[.!?](?!\.)")


class Use(NamedTuple):
    """How a mark is attached."""

    text: str  # As the examples spell it, without any capital that its position gave it.
    side: str  # `before`, `inside` or `after` the sentence.
    joint: str  # What stands between the two.
    ending: str = ""  # Its own final punctuation, if it follows as a sentence of its own.

    @property
    def is_avowal(self) -> bool:
        """`I confess` goes only with what speakers say of themselves."""
        return bool(regex.search(r"(?i)^(?:i|we) .*\b(?:confess|own|admit)\b", self.text))

    @property
    def is_hedge(self) -> bool:
        """`I reckon` must not cast doubt on a fact."""
        return bool(_HEDGE.search(self.text))


@dataclass
class Candidate:
    phrase: str  # In lower case.
    lines: int = 0
    uses: Counter[Use] = field(default_factory=Counter)
    places: set[str] = field(default_factory=set)


def candidates(lines: Sequence[str]) -> list[Candidate]:
    found: dict[str, Candidate] = {}
    stretches = [[*_stretches(_CODE.sub("0", _TITLE.sub(r"\1", line)))] for line in lines]
    apart = {use.text.lower() for own in stretches for use, place in own if "bare" not in place}
    for own in stretches:
        phrases = set()
        for use, place in own:
            phrase = use.text.lower()
            if place.startswith("bare ") and phrase in apart:
                continue  # `Let me see the map` is no use of the mark `let me see`.
            candidate = found.setdefault(phrase, Candidate(phrase))
            candidate.uses[use] += 1
            candidate.places.add(place)
            phrases.add(phrase)
        for phrase in phrases:
            found[phrase].lines += 1
    return list(found.values())


def candidate_features(found: Sequence[Candidate], vectors: Floats) -> Floats:
    def cues(candidate: Candidate) -> list[str]:
        parts = words(candidate.phrase) or [""]
        coined = any(not lexicon.is_ordinary(part) for part in parts)
        joints = [f"joint {use.side}{use.joint}{use.ending}" for use in candidate.uses]
        shape = [f"words {len(parts)}", f"coined {coined}", f"lines {min(candidate.lines, 2)}"]
        ends = [f"first {parts[0]}", f"last {parts[-1]}"]
        return [*parts, *ends, *shape, *joints, *(f"place {each}" for each in candidate.places)]

    return with_cues(vectors, map(cues, found), 4096)


def _stretches(line: str) -> Iterator[tuple[Use, str]]:
    parts = list(_STRETCH.finditer(line))
    opening = True  # Nothing but a short opener has come yet in this sentence.
    for index, part in enumerate(parts):
        before = parts[index - 1]["gap"] if index else "."
        first, last = bool(_FULL_STOP.search(before)), index == len(parts) - 1
        closes = last or bool(_FULL_STOP.search(part["gap"]))
        text = _uncapitalised(part["text"])
        pieces = text.split()
        opening = opening or first

        if len(pieces) <= _MOST_WORDS and len(parts) > 1:
            if first and closes and last:
                ending = _joint(part["gap"], ".").strip()
                yield Use(text, "after", " ", ending), "own last"
            elif first and closes:
                yield Use(text, "before", _joint(part["gap"], ".")), "own"
            elif closes:
                asks = "?" if "?" in part["gap"] else ""
                yield Use(text, "after", _joint(before, ",")), f"end{asks}"
            elif opening:
                yield Use(text, "before", _joint(part["gap"], ",")), "start"
            else:
                trails = pieces[0].lower() in ("and", "as", "i", "if", "so", "you")
                yield Use(text, "after" if trails else "before", ", "), "middle"
                if "," in before and "," in part["gap"]:
                    yield Use(text, "inside", ", "), "middle"
        if first and "that" in pieces[2:_MOST_WORDS]:
            yield Use(" ".join(pieces[: pieces.index("that", 2) + 1]), "before", " "), "lead"
        # `I confess the day was long`
        for count in range(2, min(6, len(pieces) - 2) if opening else 0):
            if pieces[0].lower() in ("i", "we", "let") or pieces[count].lower() in _STARTS_CLAUSE:
                yield Use(" ".join(pieces[:count]), "before", " "), "bare lead"
        if len(pieces) > 3:  # Typed voices leave out the comma: `ngl i forgot lol`.
            if first and not lexicon.opens_sentences(pieces[0].lower()):
                yield Use(pieces[0], "before", " "), "bare"
            if last and not part["gap"].strip():
                yield Use(pieces[-1], "after", " "), "bare"
                for count in range(2, min(5, len(pieces) - 1)):
                    yield Use(" ".join(pieces[-count:]), "after", " "), "bare tag"
        opening = opening and len(pieces) <= 2 and not closes


def _joint(gap: str, default: str) -> str:
    found = _JOINT.search(gap)
    joint = found[0].replace(";", ",") if found else default if gap.strip() else " "
    return joint if joint.endswith((" ", "—", "–")) else f"{joint} "


def _uncapitalised(text: str) -> str:
    if text.isupper() and len(text) > 1:
        return regex.sub(r"\bi\b", "I", text.lower())
    return (
        text if regex.match(r"[IO]\b", text) else regex.sub(r"^'?.", lambda m: m[0].lower(), text)
    )
