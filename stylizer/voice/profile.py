"""What a persona sounds like, mined from its examples with no training."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from stylizer.models import Floats
from stylizer.models.encoder import Encoder
from stylizer.text import lexicon
from stylizer.text.rude import is_rude
from stylizer.text.words import straighten, words
from stylizer.voice.asides import asides_for
from stylizer.voice.habits import Habit, habits_of
from stylizer.voice.marks import Mark
from stylizer.voice.mining import SMALL_CORPUS, mine_marks
from stylizer.voice.phrasebook import Wording, vocabulary
from stylizer.voice.registers import registers_of

MOST_LINES = 5000  # A larger corpus is sampled.
_MOST_INDEXED = 400
_LONGEST_LINE = 200
_FAVOURED = 2.5  # In nats: a word that the examples use 12 times as often as ordinary text does.


@dataclass(frozen=True)
class Profile:
    marks: list[Mark]
    asides: list[Mark]  # Marks of its registers, for where it has none of its own.
    habits: list[Habit]
    registers: dict[str, float]
    keyness: dict[str, float]  # The log of how much more often than usual each word is used.
    pairs: frozenset[tuple[str, str]]  # Of neighbouring words.
    is_book: bool  # Whether it is long enough for a missing word to mean something.
    telling: list[str]  # The lines that show the voice best, best first.
    vectors: Floats  # Of the telling lines.

    @classmethod
    def mine(cls, examples: Sequence[str], encoder: Encoder) -> "Profile":
        lines = sample_of(examples)
        keyness, telling = _keyness(lines), telling_lines(lines)
        vectors = encoder(telling)
        registers = registers_of(telling, vectors)
        return cls(
            marks=mine_marks(lines, encoder),
            asides=asides_for(registers),
            habits=habits_of(lines),
            registers=registers,
            keyness=keyness,
            pairs=frozenset(pair for line in lines for pair in pairwise(words(line))),
            is_book=len(lines) > SMALL_CORPUS,
            telling=telling,
            vectors=vectors,
        )

    @property
    def uses_articles(self) -> bool:
        return self.keyness.get("the", -9) > -0.5

    @cached_property
    def subjects(self) -> set[str]:
        """The examples' names and uncommon words that are no part of the voice."""
        marked = {word for mark in self.marks for word in words(mark.text)}
        return {
            word
            for word in self.keyness.keys() - marked - vocabulary()
            if lexicon.is_name(word) or (lexicon.is_ordinary(word) and lexicon.surprisal(word) > 8)
        }

    def might_say(self, phrase: str) -> bool:
        """A book that never puts two words together speaks against them. A few lines cannot."""
        return not self.is_book or self.pairs.issuperset(pairwise(words(phrase)))

    def suitability(self, wording: Wording, new_words: Sequence[str]) -> float:
        """From 0 to 1: by the wording's registers, and by the examples' use of its new words."""
        favoured = [self.keyness.get(word, 0) > _FAVOURED for word in new_words]
        if wording.needs:
            return float(any(self.keyness.get(word, 0) > 1 for word in wording.needs))
        register = max((self.registers[name] for name in wording.registers), default=0)
        return min(1.0, 0.8 * register + 0.5 * sum(favoured) / max(len(favoured), 1))


def sample_of(examples: Sequence[str]) -> list[str]:
    lines = list(dict.fromkeys(map(straighten, examples)))
    return random.Random(0).sample(lines, MOST_LINES) if len(lines) > MOST_LINES else lines


def telling_lines(lines: Sequence[str]) -> list[str]:
    """Recurring words of the voice count for a line, and names against it. The best come first."""
    counts, keyness = Counter(word for line in lines for word in words(line)), _keyness(lines)

    def tellingness(line: str) -> float:
        found = words(line)
        score = sum(
            -3 if lexicon.is_name(word) else min(keyness[word], 4) * (counts[word] > 1)
            for word in found
        )
        return score / (len(found) + 6) - 10 * (len(line) > _LONGEST_LINE or is_rude(line))

    ranked = sorted(lines, key=tellingness, reverse=True)[:_MOST_INDEXED]
    return [line[:_LONGEST_LINE] for line in ranked]


def _keyness(lines: Sequence[str]) -> dict[str, float]:
    counts = Counter(word for line in lines for word in words(line))
    total = counts.total()
    return {word: math.log(n / total) + lexicon.surprisal(word) for word, n in counts.items()}
