"""Which words are ordinary English and which are names, as counted by `stylizer train`."""

import json
import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import regex

from stylizer.paths import WEIGHTS
from stylizer.text.words import CLASSES, FUNCTION_WORDS, words

LEXICON_FILE = "lexicon.json"
_UNSEEN = 16.0
_FIRST_PERSON = {"i", "i'm", "i'll", "i've", "i'd"}  # Their capital counts them as names.
_STRAY = 12.5  # A word of three letters that is rarer than this is likely foreign.
_ENDING = regex.compile(r"(?:'s|s|d|es|ed|ing|ly)$")
_ENGLISH_SHARE = 0.7


class _Lexicon(NamedTuple):
    surprisals: dict[str, float]
    names: frozenset[str]
    doubtful: frozenset[str]


@cache
def _lexicon() -> _Lexicon:
    data = json.loads((WEIGHTS / LEXICON_FILE).read_bytes())
    surprisals = {word: -math.log(count / data["total"]) for word, count in data["words"].items()}
    return _Lexicon(surprisals, frozenset(data["names"]), frozenset(data["doubtful"]))


def surprisal(word: str) -> float:
    """-log of the word's share of ordinary text. Words are given in lower case, as below."""
    return _lexicon().surprisals.get("it" if word in _FIRST_PERSON else word, _UNSEEN)


def oddness(found: Iterable[str]) -> float:
    """How much rarer the words are, all told, than the commonest ones."""
    return sum(surprisal(word) - 4 for word in found)


def opens_sentences(word: str) -> bool:
    """Whether a capital on this word, at the start of a sentence, says nothing."""
    return word in FUNCTION_WORDS or word in CLASSES["verb"] or word in CLASSES["interjection"]


def is_name(word: str) -> bool:
    """Whether the word is mostly written with a capital."""
    return not opens_sentences(word) and word.removesuffix("'s") in _lexicon().names


def is_ordinary(word: str) -> bool:
    """Whether the word is known, and not as a name."""
    known = _lexicon().surprisals
    if opens_sentences(word) or word in known:
        return True
    parts = word.split("-")
    return not is_name(word) and all(known.keys() & _stems(part) for part in parts)


def may_be_name(word: str) -> bool:
    """True of `sarah` and `zyx`, and also of `apple` and `chase`."""
    # Chat about sports teams makes names of plurals such as `dolphins`.
    forms = {word, word.removesuffix("s")} if len(word) > 5 else {word}
    return not any(
        is_ordinary(f) and f not in _lexicon().doubtful for f in forms
    ) and not opens_sentences(word)


def _stems(word: str) -> set[str]:
    stem = _ENDING.sub("", word)
    return {word, stem} if stem == word else {word, stem, f"{stem}e"}


def is_english(text: str) -> bool:
    found = words(text)
    return sum(map(is_english_word, found)) >= _ENGLISH_SHARE * len(found)


def is_english_word(word: str) -> bool:
    return is_ordinary(word) and (len(word) > 3 or surprisal(word) < _STRAY)
