"""Habits of spelling, grammar and typing: found in the examples, then applied to whole passages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import regex

from stylizer.text.words import CLASSES, MASK, capitalise, load_data, straighten

_LEAST_LINES = 0.01  # So that one `thou` in a novel is no habit.
_CASES = {"lower": str.lower, "upper": str.upper}
_SENTENCE_START = regex.compile(r"(?<=^|(?<!\.)[.!?] )\S+")


@dataclass(frozen=True, eq=False)
class Habit:
    """An item of habits.yaml. Its patterns are compiled when they are first needed."""

    data: dict[str, Any]

    @property
    def name(self) -> str:
        return self.data["name"]

    def suits(self, mood: str) -> bool:
        return self.data.get("mood", mood) == mood

    def shown_in(self, lines: Sequence[str]) -> bool:
        shown = sum(1 for line in lines if _pattern(self.data["shown_by"]).search(line))
        if shown < max(int(self.data.get("least", 1)), _LEAST_LINES * len(lines)):
            return False
        if "rather_than" not in self.data:
            return shown >= float(self.data.get("share", 0)) * len(lines)
        plain = sum(1 for line in lines if _pattern(self.data["rather_than"]).search(line))
        return shown >= float(self.data.get("share", 0.25)) * (shown + plain)

    def apply(self, text: str) -> str:
        for pattern, replacement in self.data.get("rules", ()):
            text = _substitute(_pattern(pattern), replacement, text)
        return _CASES[self.data["case"]](text) if "case" in self.data else text


@cache
def all_habits() -> list[Habit]:
    return [Habit(data) for data in load_data(Path(__file__).with_name("habits.yaml"))]


def habits_of(lines: Sequence[str]) -> list[Habit]:
    shown = {habit.name: habit for habit in all_habits() if habit.shown_in(lines)}
    return [habit for habit in shown.values() if habit.data.get("unless") not in shown]


def apply_habits(habits: Iterable[Habit], text: str) -> str:
    changed = plain = straighten(text)
    for habit in habits:
        changed = habit.apply(changed)
    return text if changed == plain else changed


def _substitute(pattern: regex.Pattern[str], replacement: str, text: str) -> str:
    def replace(found: regex.Match[str]) -> str:
        new = found.expand(replacement)
        return capitalise(new) if found[0][:1].isupper() else new

    changed = pattern.sub(replace, text)
    if not replacement and changed != text and text[:1].isupper():  # It may have held the capital.
        return _SENTENCE_START.sub(lambda found: capitalise(found[0]), changed)
    return changed


@cache
def _pattern(source: str) -> regex.Pattern[str]:
    def members(found: regex.Match[str]) -> str:
        return MASK if found[1] == "fact" else rf"(?:\b(?:{'|'.join(sorted(CLASSES[found[1]]))}))"

    flags = 0 if source.startswith("(?-i)") else regex.IGNORECASE
    return regex.compile(regex.sub(r"<([a-z_]+)>", members, source.removeprefix("(?-i)")), flags)
