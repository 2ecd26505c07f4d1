"""What a persona sounds like, mined from its examples with no training."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise

from stylizer.models import Floats
from stylizer.models.encoder import Encoder
from stylizer.text import lexicon
from stylizer.text.rude import is_rude
from stylizer.text.sample import sampled
from stylizer.text.unfit import unfitness
from stylizer.text.words import straighten, words
from stylizer.types import Trait, Voice
from stylizer.voice.asides import asides_for
from stylizer.voice.habits import Habit, habits_of
from stylizer.voice.marks import Mark
from stylizer.voice.mining import SMALL_CORPUS, mine_marks
from stylizer.voice.phrasebook import Wording, vocabulary
from stylizer.voice.registers import registers_of

_MOST_INDEXED = 400
_LONGEST_LINE = 200
_NO_VOICE = "Hello."  # Stands in where no example is fit to use.
_BLAND = "casual", "terse", "official"  # The registers that plain bot text is taken for.
_PLAIN_HABIT = "always contracting"
_LEADING = 0.55  # A register that suits this well is named.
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
    off: frozenset[str] = frozenset()  # What the owner never wants brought into a reply.

    @classmethod
    def mine(cls, examples: Sequence[str], encoder: Encoder) -> "Profile":
        lines = sample_of(examples)
        said, counts, keyness = _counted(lines)
        telling = _most_telling(lines, said, counts, keyness)
        vectors = encoder(telling)
        registers = registers_of(telling, vectors)
        return cls(
            marks=mine_marks(lines, encoder),
            asides=asides_for(registers),
            habits=habits_of(lines),
            registers=registers,
            keyness=keyness,
            pairs=frozenset(pair for each in said.values() for pair in pairwise(each)),
            is_book=len(lines) > SMALL_CORPUS,
            telling=telling,
            vectors=vectors,
        )

    def without(self, off: Collection[str]) -> "Profile":
        """`off` holds the names of marks and habits, in lower case."""
        return replace(
            self,
            marks=[mark for mark in self.marks if mark.text.lower() not in off],
            asides=[mark for mark in self.asides if mark.text.lower() not in off],
            habits=[habit for habit in self.habits if habit.name.lower() not in off],
            off=frozenset(off),
        )

    def described(self, off: Collection[str]) -> Voice:
        named = {habit.name: "habit" for habit in self.habits}
        named |= {mark.text: mark.kind for mark in self.marks}
        named |= {name: "phrase" for name in off if name not in map(str.lower, named)}
        suits = self.registers
        return Voice(
            registers=[r for r in sorted(suits, key=lambda r: -suits[r]) if suits[r] > _LEADING],
            traits=[Trait(name=n, kind=kind, on=n.lower() not in off) for n, kind in named.items()],
            telling=self.telling[:3],
        )

    @property
    def is_faint(self) -> bool:
        """Whether little but its choice of ordinary words sets it apart."""
        marked = sum(mark.weight * (1 - mark.doubt) for mark in self.marks)
        habits = [habit for habit in self.habits if habit.name != _PLAIN_HABIT]
        bland = max(self.registers, key=lambda name: self.registers[name]) in _BLAND
        # Even plain text shows more marks the longer it is.
        bland &= (
            marked < 0.7 + min(len(self.telling), 100) / 25 and self.registers["legal"] < _LEADING
        )
        return bland and not habits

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
    """The lines that shape the voice."""
    lines = dict.fromkeys(map(straighten, sampled(examples)))
    return [line for line in lines if not unfitness(line)] or [_NO_VOICE]


def telling_lines(lines: Sequence[str]) -> list[str]:
    """Recurring words of the voice count for a line, and names against it. The best come first."""
    return _most_telling(lines, *_counted(lines))


def _most_telling(
    lines: Sequence[str],
    said: dict[str, list[str]],
    counts: Counter[str],
    keyness: dict[str, float],
) -> list[str]:
    worth = {
        word: -3 if lexicon.is_name(word) else min(key, 4) * (counts[word] > 1)
        for word, key in keyness.items()
    }

    def tellingness(line: str) -> float:
        score = sum(worth[word] for word in said[line]) / (len(said[line]) + 6)
        return score - 10 * (len(line) > _LONGEST_LINE or is_rude(line))

    ranked = sorted(lines, key=tellingness, reverse=True)[:_MOST_INDEXED]
    return [line[:_LONGEST_LINE] for line in ranked]


def _counted(lines: Sequence[str]) -> tuple[dict[str, list[str]], Counter[str], dict[str, float]]:
    """Each line's words, and each word's count and keyness."""
    said = {line: words(line) for line in lines}
    counts = Counter(chain(*said.values()))
    total = counts.total()
    keyness = {word: math.log(n / total) + lexicon.surprisal(word) for word, n in counts.items()}
    return said, counts, keyness
