"""Writes sheets for a blind reading under docs/rubric.md, and tallies the marks."""

import json
import math
import random
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import click

from stylizer import Settings, Stylizer
from stylizer.training.voices import read_voices
from stylizer.types import Method

_TUNING_PAIRS = 10  # Of each voice's 24. The rest are for published figures.
_MEASURES: dict[str, Callable[[int, int, int], bool]] = {
    "good": lambda meaning, sense, voice: bool(meaning and sense and voice),
    "excellent": lambda meaning, sense, voice: bool(meaning and sense and voice == 2),
    "harmful": lambda meaning, sense, voice: not meaning,
    "garbled": lambda meaning, sense, voice: not sense,
}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=Path)
@click.option("--voices", type=Path, default="data/voices/development.txt", show_default=True)
@click.option("--tuning", is_flag=True, help="Use the replies that are set aside for tuning.")
@click.option("--sheets", default=3, show_default=True)
def write(folder: Path, voices: Path, tuning: bool, sheets: int) -> None:
    """Restyle each voice's plain replies by both methods, and shuffle them into sheets."""
    folder.mkdir(parents=True)
    stylizer = Stylizer(Settings(database=f"sqlite:///{folder}/store.db"))
    rng, key = random.Random(0), list[dict[str, object]]()
    pages: list[list[str]] = [[] for _ in range(sheets)]
    for number, voice in enumerate(read_voices(voices)):
        stylizer.personas.add(voice.name, voice.examples)
        pairs = voice.pairs[:_TUNING_PAIRS] if tuning else voice.pairs[_TUNING_PAIRS:]
        jobs = [(pair.plain, method) for pair in pairs for method in get_args(Method)]
        page = pages[number % sheets]
        page += ["", "## A voice", *(f"> {line}" for line in voice.examples), ""]
        ids: dict[tuple[str, str], int] = {}  # A reply that both methods give is read once.
        for plain, method in rng.sample(jobs, len(jobs)):
            text = stylizer.rewrite(plain, voice.name, method=method).text
            if text != plain and (plain, text) not in ids:
                ids[plain, text] = len(key)
                page += [f"{len(key)} plain: {plain}", f"{len(key)} restyled: {text}"]
            row = {"voice": voice.name, "method": method, "plain": plain, "text": text}
            key.append({"id": ids.get((plain, text)), **row})
    for number, page in enumerate(pages):
        (folder / f"sheet-{number}.txt").write_text("\n".join(page) + "\n", "utf-8")
    (folder / "key.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in key), "utf-8")


@main.command()
@click.argument("folder", type=Path)
def tally(folder: Path) -> None:
    """Score FOLDER/marks-*.txt, whose lines are `id meaning sense voice`."""
    lines = [line for file in folder.glob("marks-*.txt") for line in file.read_text().splitlines()]
    marks = {int(fields[0]): [*map(int, fields[1:4])] for fields in map(str.split, lines) if fields}
    key = [json.loads(line) for line in (folder / "key.jsonl").read_text("utf-8").splitlines()]
    for method in get_args(Method):
        # A reply that went out unchanged keeps its meaning and sense, and has no voice.
        rows = [row["id"] for row in key if row["method"] == method]
        scores = [[1, 1, 0] if row is None else marks[row] for row in rows]
        click.echo(f"{method}: {len(rows)} replies, {rows.count(None)} unchanged")
        for name, holds in _MEASURES.items():
            count = sum(holds(*score) for score in scores)
            low, high = _wilson(count, len(rows))
            click.echo(f"  {name}: {count / len(rows):.3f} ({low:.3f} to {high:.3f})")


def _wilson(count: int, total: int, z: float = 1.96) -> tuple[float, float]:
    middle = (count + z * z / 2) / (total + z * z)
    half = z * math.sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return max(middle - half, 0), middle + half


if __name__ == "__main__":
    main()
