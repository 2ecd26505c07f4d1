"""A quick forecast of a reader's marks, from the words that a reply adds and drops.

It knows no grammar, which is the critic's part. But it learns from many more marked replies, and
is cheap enough to try on every edit that the phrasebook offers.
"""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import regex
from safetensors.numpy import load_file

from stylizer.models import Floats
from stylizer.paths import WEIGHTS
from stylizer.text import lexicon
from stylizer.text.words import WORD, is_negated, straighten
from stylizer.voice.profile import Profile

BUCKETS = 2**16
OUTPUTS = "sense", "touch", "vivid"
_KEY = regex.compile(rf"{WORD}'?|\d+|\S")


def log_odds(weights: Mapping[str, Any], summed: Any, registers: Any) -> Any:
    """[n, len(OUTPUTS)], from the sums of the cues' rows. For numpy and torch alike."""
    direct, cues = summed[:, : len(OUTPUTS)], summed[:, len(OUTPUTS) :]
    hidden = cues * (1 + registers @ weights["gate"]) + registers @ weights["shift"]
    return direct + (hidden * (hidden > 0)) @ weights["out"] + weights["bias"]


def forecast(plain: str, texts: Sequence[str], profile: Profile) -> Floats:
    """The log-odds of each of OUTPUTS, for each text as a reply in place of `plain`."""
    weights = _weights()
    summed = np.stack([weights["cues"][cues(plain, text, profile)].sum(0) for text in texts])
    return log_odds(weights, summed, np.array([*profile.registers.values()], np.float32))


def cues(plain: str, text: str, profile: Profile) -> list[int]:
    return [zlib.crc32(cue.encode()) % BUCKETS for cue in _cues(plain, text, profile)]


def _cues(plain: str, text: str, profile: Profile) -> Iterator[str]:
    (before, old_pairs), (after, new_pairs) = _grams(plain), _grams(text)
    added, dropped = after - before, before - after
    shape = f"{'?' in plain} {is_negated(plain)}"
    book, lowered = profile.is_book, text.lower()
    rare = Counter[bool]()
    for word in added.elements():
        own = profile.keyness.get(word, 0) > 1.5
        rarity = int(lexicon.surprisal(word) // 2.5) if word[-1].isalpha() else word.isascii()
        rare[own] += len(word) > 1 and rarity > 2
        yield from (f"+{word}", f"+{word} {own}", f"+{word} {shape}", f"own {own} {rarity} {book}")
        if after[word] > 1:
            yield f"again {rarity}"
    attested = 0
    for pair in new_pairs - old_pairs:
        attested += (seen := pair in profile.pairs)
        yield from (f"+{pair}", f"seen {seen} {book}")
    for mark in profile.marks:
        if (said := mark.text.lower()) in lowered and said not in plain.lower():
            yield from (f"mark {mark.kind} {shape}", f"mark {said.count(' ')} {book}")
            yield f"doubt {int(mark.doubt * 8)} {mark.kind == 'address'}"
    yield from (f"-{word}" for word in dropped)
    length, gone = max(before.total(), 1), min(dropped.total(), 6)
    commas = min(sum(added[mark] for mark in ",:;.!—–"), 4)
    yield f"length {min(length // 3, 8)} {shape}"
    yield f"commas {commas} {min(length // 6, 3)}"
    yield f"commas {commas} gone {min(gone, 3)}"
    yield f"added {min(4 * added.total() // length, 8)} gone {min(8 * gone // length, 5)}"
    yield f"rare {min(rare[True], 4)} {min(rare[False], 3)} {book}"
    yield f"attested {min(attested, 8)} {book}"
    yield f"case {text.isupper()} {text[:1].islower()}"


@lru_cache(maxsize=8)
def _grams(text: str) -> tuple[Counter[str], set[tuple[str, str]]]:
    keys = _KEY.findall(straighten(text).lower())
    return Counter(keys), {*pairwise(["", *keys, ""])}


@cache
def _weights() -> dict[str, Floats]:
    saved = load_file(WEIGHTS / "scorecard.safetensors")
    return {name: value.astype(np.float32) for name, value in saved.items()}
