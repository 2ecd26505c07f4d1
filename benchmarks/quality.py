"""Makes the replies behind docs/results.md. `stylizer evaluate --tally` scores their sheets."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import correlation, fmean
from typing import Any, get_args

import click

from benchmarks import suites, systems
from benchmarks.suites import Case, Split
from stylizer import Settings, Stylizer
from stylizer.evaluation.sheets import Item, write_sheets
from stylizer.types import Method

_STRENGTHS = 0.1, 0.3, 0.5, 0.7, 0.9
_folder = click.argument("folder", type=Path)
_split = click.option("--split", type=click.Choice(get_args(Split)), default="development")
_corpora = click.option("--corpora", type=Path, help="Whole corpora, in place of invented voices.")
_drafts = click.option("--drafts", type=int, help="For each voice. Default: all.")
_sheets = click.option("--sheets", default=4, show_default=True)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_folder
@click.argument("names", nargs=-1, metavar="[SYSTEM[@LINES]]...")
@_split
@_corpora
@_drafts
@_sheets
@click.option("--peer", type=Path, metavar="GGUF", help="Adds the peer.")
def restyle(
    folder: Path, names: tuple[str, ...], sheets: int, peer: Path | None, **suite: Any
) -> None:
    """Systems are named in systems.py. One whose replies are in FOLDER is not run again."""
    cases, chosen = _cases(**suite), {"peer": systems.peer(peer)} if peer else {}
    for name in names or get_args(Method):
        variant, _, lines = name.partition("@")
        chosen[name] = systems.ours(variant, int(lines) if lines else None)

    def replies(system: systems.System) -> Iterator[dict[str, Any]]:
        for case in cases:
            say = system(case.examples)
            yield from (_timed(case.name, draft, say, draft) for draft in case.drafts)

    _write(folder, {name: replies(system) for name, system in chosen.items()}, cases, sheets)


@main.command()
@_folder
@click.argument("ways", nargs=-1, type=click.Choice(["drafted", *get_args(Method)]))
@_split
@click.option("--corpora", type=Path, required=True)
@_sheets
def chat(folder: Path, ways: tuple[str, ...], split: Split, corpora: Path, sheets: int) -> None:
    """Open chat: drafted and restyled, as by default, or answered directly by a method."""
    folder.mkdir(parents=True, exist_ok=True)
    store = {"database": f"sqlite:///{folder}/store.db"}
    cases, stylizer = (
        suites.chat(split, corpora),
        Stylizer(Settings.load().model_copy(update=store)),
    )
    for case in cases:
        if case.name not in (each.name for each in stylizer.personas.all()):
            stylizer.personas.add(case.name, case.examples)

    def answer(way: Any, name: str, said: list[str]) -> str:
        speakers = ("user", "bot", "user")[-len(said) :]
        turns = [{"speaker": who, "text": text} for who, text in zip(speakers, said, strict=True)]
        direct = way != "drafted"
        return stylizer.reply(turns, name, direct=direct, method=way if direct else None).text

    def replies(way: str) -> Iterator[dict[str, Any]]:
        for case in cases:
            for said in case.chats:
                yield _timed(case.name, " // ".join(said), answer, way, case.name, said)

    _write(folder, {way: replies(way) for way in ways or ["drafted"]}, cases, sheets)


@main.command()
@_split
@_corpora
@_drafts
def strength(**suite: Any) -> None:
    """The automatic style judge's score at each strength, and their Spearman correlation."""
    from stylizer.evaluation.judges import StyleJudge

    cases = [(case, StyleJudge(case.examples)) for case in _cases(**suite)]
    for method in get_args(Method):
        styles = []
        for level in _STRENGTHS:
            learn = systems.ours(method, strength=level)
            scores = (judge([*map(learn(case.examples), case.drafts)]) for case, judge in cases)
            styles.append(fmean(map(fmean, scores)))
        ranks = [[sorted(each).index(x) for x in each] for each in (_STRENGTHS, styles)]
        click.echo(f"{method}: {[round(s, 3) for s in styles]}, Spearman {correlation(*ranks):.2f}")


def _cases(split: Split, corpora: Path | None, drafts: int | None) -> list[Case]:
    cases = suites.real(split, corpora) if corpora else suites.invented(split)
    return [case._replace(drafts=case.drafts[:drafts]) for case in cases]


def _timed(voice: str, plain: str, say: Callable[..., str], *arguments: object) -> dict[str, Any]:
    started = time.perf_counter()
    text = say(*arguments)
    ms = round(1000 * (time.perf_counter() - started))
    return {"voice": voice, "plain": plain, "text": text, "ms": ms}


def _write(
    folder: Path, replies: dict[str, Iterable[dict[str, Any]]], cases: list[Case], sheets: int
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    items = []
    for name, rows in replies.items():
        file = folder / f"{name}.jsonl"
        if not file.exists():
            file.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
        saved = map(json.loads, file.read_text("utf-8").splitlines())
        items += [Item(name, row["voice"], row["plain"], row["text"]) for row in saved]
    write_sheets(folder, items, {case.name: case.examples for case in cases}, sheets)


if __name__ == "__main__":
    main()
