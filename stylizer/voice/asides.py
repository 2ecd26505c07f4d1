"""Lead-ins and tags that belong to a register, not to a persona."""

from functools import cache
from pathlib import Path

from stylizer.text.words import load_data
from stylizer.voice.candidates import Use
from stylizer.voice.marks import Mark, rarity

_LEAST_SUITABILITY = 0.75
_WEIGHT = 0.35  # Below that of most marks that a persona shows itself.


def asides_for(registers: dict[str, float]) -> list[Mark]:
    return [
        Mark((use,), {kind: 1.0}, _WEIGHT * registers[register] * rarity(use.text))
        for register, kind, use in _asides()
        if registers[register] >= _LEAST_SUITABILITY
    ]


@cache
def _asides() -> list[tuple[str, str, Use]]:
    return [
        (register, kind, _use(lead))
        for register, kinds in load_data(Path(__file__).with_name("asides.yaml")).items()
        for kind, leads in kinds.items()
        for lead in leads
    ]


def _use(lead: str) -> Use:
    if lead.startswith(", "):
        return Use(lead.removeprefix(", "), "after", ", ")
    text = lead.rstrip(" ,:;.!—–-")
    return Use(text, "before", f"{lead[len(text) :]} ")
