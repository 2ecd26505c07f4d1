"""Sheets for a blind reading under docs/rubric.md, and the tally of their marks."""

import json
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from stylizer.corpus.sources import read_lines
from stylizer.errors import StylizerError
from stylizer.types import Strict, parse

Marks = tuple[int, int, int]  # Meaning, sense, voice.

MEASURES: dict[str, Callable[[Marks], bool]] = {
    "good": all,
    "excellent": lambda marks: marks == (1, 1, 2),
    "harmful": lambda marks: not marks[0],
    "garbled": lambda marks: not marks[1],
}
_UNCHANGED = 1, 1, 0
_LINES_SHOWN = 20
_MARKS = regex.compile(r"(\d+)[ ,;]+([01])[ ,;]*([01])[ ,;]*([012])(?!\d).*")


class Item(NamedTuple):
    system: str
    voice: str
    plain: str
    text: str


class _Key(Strict):
    id: int | None
    system: str
    voice: str
    plain: str
    text: str


class Share(NamedTuple):
    hits: int
    total: int

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.hits / self.total:.3f} ({low:.3f} to {high:.3f})"

    def interval(self, z: float = 1.96) -> tuple[float, float]:
        """Wilson's, at 95%."""
        hits, total = self
        middle = (hits + z * z / 2) / (total + z * z)
        half = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
        return max(middle - half, 0), min(middle + half, 1)


def write_sheets(
    folder: Path, items: Iterable[Item], examples: Mapping[str, Sequence[str]], sheets: int = 1
) -> None:
    """A voice keeps to one sheet. A reply that several systems give is read once."""
    rng, by_voice = random.Random(0), defaultdict(list)
    for item in items:
        by_voice[item.voice].append(item)
    pages: list[list[str]] = [[] for _ in range(min(sheets, len(by_voice)))]
    key: list[dict[str, object]] = []
    for number, (voice, own) in enumerate(by_voice.items()):
        page, ids = pages[number % sheets], dict[tuple[str, str], int]()
        page += ["## A voice", *(f"> {line}" for line in shown_lines(examples[voice])), ""]
        for item in rng.sample(own, len(own)):
            pair = item.plain, item.text
            if item.text != item.plain and pair not in ids:
                ids[pair] = len(key)
                page += _pair(len(key), *pair)
            key.append({"id": ids.get(pair), **item._asdict()})
        page.append("")
    for number, page in enumerate(pages, 1):
        (folder / f"sheet-{number}.txt").write_text("\n".join(page), "utf-8")
    (folder / "key.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in key), "utf-8")


def shown_lines(examples: Sequence[str]) -> list[str]:
    """A random few, so that readers do not see the corpus through our own choice of lines."""
    fair = [line for line in examples if 25 <= len(line) <= 200]
    lines = fair if len(fair) >= _LINES_SHOWN else [*examples]
    return random.Random(0).sample(lines, _LINES_SHOWN) if lines[_LINES_SHOWN:] else lines


def marked(folder: Path) -> list[tuple[Item, Marks]]:
    """Reads marks*.txt, whose lines are `id meaning sense voice`.

    Replies marked as harmful go to recheck.txt. A second reader's marks, in second*.txt, then
    decide their meaning.
    """
    if not (folder / "key.jsonl").is_file():
        raise StylizerError(f"{folder} has no key.jsonl, so it holds no sheets of ours.")
    rows = (folder / "key.jsonl").read_bytes().splitlines() or [b""]
    key = [dict(parse(_Key, row, f"{folder / 'key.jsonl'} is damaged")) for row in rows]
    first, second = (_read_marks(folder.glob(f"{name}*.txt")) for name in ("marks", "second"))
    if missing := sorted({row["id"] for row in key} - {None} - first.keys()):
        raise StylizerError(
            f"{len(missing)} replies have no line in {folder / 'marks*.txt'}; "
            f"the first is {missing[0]}."
        )
    doubted = {row["id"]: row for row in key if not first.get(row["id"], _UNCHANGED)[0]}
    lines = [line for at, row in doubted.items() for line in _pair(at, row["plain"], row["text"])]
    (folder / "recheck.txt").write_text("\n".join([*lines, ""]), "utf-8")
    final = first | {at: (second[at][0], *first[at][1:]) for at in doubted.keys() & second.keys()}
    return [
        (Item(*(row[field] for field in Item._fields)), final.get(row["id"], _UNCHANGED))
        for row in key
    ]


def tally(folder: Path) -> dict[str, dict[str, Share]]:
    """Each system's share of each measure."""
    by_system = defaultdict(list)
    for item, marks in marked(folder):
        by_system[item.system].append(marks)
    return {
        system: {name: Share(sum(map(holds, own)), len(own)) for name, holds in MEASURES.items()}
        for system, own in sorted(by_system.items())
    }


def _pair(number: int, plain: str, text: str) -> list[str]:
    both = ("plain", plain), ("restyled", text)
    return [f"{number} {label}: {' ⏎ '.join(each.splitlines())}" for label, each in both]


def _read_marks(files: Iterable[Path]) -> dict[int, Marks]:
    marks: dict[int, Marks] = {}
    for file in sorted(files):
        for line in filter(None, (" ".join(raw.split()) for raw in read_lines(file))):
            if not (found := _MARKS.fullmatch(line)):
                raise StylizerError(
                    f"{file} has a line that is not `id meaning sense voice`: {line}"
                )
            number, meaning, sense, voice = map(int, found.groups())
            if marks.setdefault(number, (meaning, sense, voice)) != (meaning, sense, voice):
                raise StylizerError(f"{file} marks reply {number} again, and differently.")
    return marks
