"""All the ways that a voice has of saying one passage."""

from collections.abc import Sequence
from dataclasses import dataclass

from stylizer.models import Floats
from stylizer.text.layout import Passage
from stylizer.text.protect import Protected
from stylizer.voice.habits import Habit, apply_habits
from stylizer.voice.lattice import Path, build_lattice
from stylizer.voice.mood import moods_of
from stylizer.voice.offers import Arc, Setting

_HABITS_FROM = 0.25  # The strength.


@dataclass(frozen=True)
class Options:
    plain: str  # Masked, as are the paths.
    lattice: list[list[Arc]]
    habits: Sequence[Habit]

    @classmethod
    def of(
        cls, draft: Protected, passage: Passage, vectors: Floats, setting: Setting, strength: float
    ) -> "Options":
        """`vectors` are the encoder's, of `sentences_of` the passage."""
        moods = moods_of(sentences_of(draft, passage), vectors)
        habits = [h for h in setting.profile.habits if h.suits(moods[-1])]
        lattice = build_lattice(passage, moods, setting)
        plain = draft.text[passage.start : passage.end]
        return cls(plain, lattice, habits if strength >= _HABITS_FROM else [])

    def say(self, path: Path, finished: bool = True) -> str:
        return apply_habits(
            self.habits, self.plain if finished and not path.edits else path.text[1:]
        )


def sentences_of(draft: Protected, passage: Passage) -> list[str]:
    return [draft.readable(each.body + each.ending) for each in passage.sentences]
