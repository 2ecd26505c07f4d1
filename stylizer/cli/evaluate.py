"""`stylizer evaluate`"""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import get_args

import click

from stylizer.cli.context import make_folder, open_stylizer, persona_option
from stylizer.errors import StylizerError, need_extra
from stylizer.evaluation.markdown import markdown
from stylizer.types import Method


@click.command()
@click.argument("replies", required=False, type=Path)
@persona_option
@click.option("--strength", type=float, metavar="0..1", help="How much voice.")
@click.option("--sheets", type=Path, metavar="DIR", help="Also write a blind sheet there.")
@click.option("--tally", type=Path, metavar="DIR", help="Score a sheet that has been marked.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def evaluate(
    replies: Path | None,
    persona: str | None,
    strength: float | None,
    sheets: Path | None,
    tally: Path | None,
    as_json: bool,
) -> None:
    """Measure a persona on your replies. REPLIES is a file of one a line, or a Rasa domain."""
    from stylizer.evaluation import sheets as blind

    table: Mapping[str, Mapping[str, object]]
    if replies and not tally:
        table = _measure(replies, persona, strength, sheets)
    elif tally and not replies:
        table = {
            system: {"replies": shares["good"].total} | {k: str(v) for k, v in shares.items()}
            for system, shares in blind.tally(tally).items()
        }
    else:
        raise click.UsageError("Give either REPLIES or --tally.")
    click.echo(json.dumps(table) if as_json else markdown(table))


def _measure(
    replies: Path, persona: str | None, strength: float | None, sheets: Path | None
) -> dict[str, dict[str, float]]:
    from tqdm import tqdm

    from stylizer.evaluation.baselines import baselines
    from stylizer.evaluation.drafts import read_drafts
    from stylizer.evaluation.sheets import Item, write_sheets

    stylizer, drafts = open_stylizer(), read_drafts(replies)
    name = stylizer.settings.persona if persona is None else persona
    examples = stylizer.personas.examples(name)
    if sheets and (sheets / "key.jsonl").exists():
        raise StylizerError(f"{sheets} already holds a reading; name another folder.")
    need_extra("evaluate", "sklearn", "torch", "transformers")
    if sheets:
        make_folder(sheets)
    from stylizer.evaluation.judges import MeaningJudge
    from stylizer.evaluation.measures import Measurer

    measure = Measurer(examples, MeaningJudge())

    def ours(method: Method, draft: str) -> str:
        return stylizer.rewrite(draft, name, method=method, strength=strength).text

    systems = {method: partial(ours, method) for method in get_args(Method)} | baselines(examples)
    texts = {
        system: [*map(say, tqdm(drafts, system, leave=False, disable=None))]
        for system, say in systems.items()
    }
    if sheets:
        items = [
            Item(system, name, *pair)
            for system, own in texts.items()
            for pair in zip(drafts, own, strict=True)
        ]
        write_sheets(sheets, items, {name: examples})
    return {
        system: {key: round(value, 3) for key, value in measure(drafts, own)._asdict().items()}
        for system, own in texts.items()
    }
