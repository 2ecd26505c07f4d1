"""What a persona sounds like, mined from its examples with no training."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from stylizer.models import Floats
from stylizer.models.encoder import Encoder
from stylizer.text import lexicon
from stylizer.text.rude import is_rude
from stylizer.text.words import straighten, words
from stylizer.voice.asides import asides_for
from stylizer.voice.habits import Habit, habits_of
from stylizer.voice.marks import Mark
from stylizer.voice.mining import mine_marks
from stylizer.voice.phrasebook import Wording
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
    telling: list[str]  # The lines that show the voice best, best first.
    vectors: Floats  # Of the telling lines.

    @classmethod
    def mine(cls, examples: Sequence[str], encoder: Encoder) -> "Profile":
        lines = list(dict.fromkeys(map(straighten, examples)))
        if len(lines) > MOST_LINES:
            lines = random.Random(0).sample(lines, MOST_LINES)
        counts = Counter(word for line in lines for word in words(line))
        total = counts.total()
        keyness = {w: math.log(n / total) + lexicon.surprisal(w) for w, n in counts.items()}

        def tellingness(line: str) -> float:
            """Recurring words of the voice count for a line, and names against it."""
            found = words(line)
            score = sum(
                -3 if lexicon.is_name(word) else min(keyness[word], 4) * (counts[word] > 1)
                for word in found
            )
            return score / (len(found) + 6) - 10 * (len(line) > _LONGEST_LINE or is_rude(line))

        ranked = sorted(lines, key=tellingness, reverse=True)[:_MOST_INDEXED]
        telling = [line[:_LONGEST_LINE] for line in ranked]
        vectors = encoder(telling)
        registers = registers_of(telling, vectors)
        return cls(
            marks=mine_marks(lines, encoder),
            asides=asides_for(registers),
            habits=habits_of(lines),
            registers=registers,
            keyness=keyness,
            telling=telling,
            vectors=vectors,
        )

    def suitability(self, wording: Wording, new_words: Sequence[str]) -> float:
        """From 0 to 1: by the wording's registers, and by the examples' use of its new words."""
        favoured = [self.keyness.get(word, 0) > _FAVOURED for word in new_words]
        if wording.needs:
            return float(any(self.keyness.get(word, 0) > 1 for word in wording.needs))
        register = max((self.registers[name] for name in wording.registers), default=0)
        return min(1.0, 0.8 * register + 0.5 * sum(favoured) / max(len(favoured), 1))
