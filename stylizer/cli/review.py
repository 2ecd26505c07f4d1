"""`stylizer prepare`, `review` and `export`"""

from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stylizer.cli.context import counted, open_stylizer, persona_option, progress_shown, writing
from stylizer.errors import StylizerError
from stylizer.types import Decision, PreparedLine

if TYPE_CHECKING:
    from stylizer.api import Stylizer

_bot = click.argument("bot", type=click.Path(exists=True, path_type=Path))
_KEYS = {"a": "approve", "e": "edit", "r": "reject", "s": "skip", "q": "quit"}


@click.command()
@_bot
@persona_option
@click.option("-n", "--variations", default=4, show_default=True, help="Of each response.")
def prepare(bot: Path, persona: str | None, variations: int) -> None:
    """Write a bot's responses in a persona's voice, for review. BOT is a folder or a domain."""
    with progress_shown() as progress:
        done = open_stylizer().prepare(
            bot, persona=persona, variations=variations, progress=progress
        )
    click.echo(f"Wrote {counted(done.written, 'line')} for {counted(done.templates, 'template')}.")
    if done.withdrawn:
        click.echo(f"Withdrew {counted(done.withdrawn, 'line')} of templates that have changed.")
    if done.plain:
        click.echo(f"Nothing suits these, so they stay as they are: {', '.join(done.plain)}.")
    click.echo("None is served until `stylizer review` approves it.")


@click.command()
@persona_option
@click.option("--all", "every", is_flag=True, help="Also the lines that have been decided.")
@click.option("--sheet", type=Path, metavar="FILE.xlsx", help="Write a spreadsheet instead.")
@click.option("--apply", type=Path, metavar="FILE", help="Take the decisions in a spreadsheet.")
def review(persona: str | None, every: bool, sheet: Path | None, apply: Path | None) -> None:
    """Approve, edit or reject prepared lines."""
    from stylizer.review.sheets import read_sheet, write_sheet

    stylizer = open_stylizer()
    name = stylizer.turns.name(persona)
    if not (lines := stylizer.prepared.lines(name)):
        raise StylizerError(f"{name!r} has no prepared lines; run `stylizer prepare` first.")
    if apply:
        decided = stylizer.prepared.decide(name, read_sheet(apply, lines))
        click.echo(f"Took {counted(len(decided), 'decision')}.")
    elif sheet:
        if sheet.suffix.lower() != ".xlsx":
            raise StylizerError(f"The sheet's name must end in .xlsx, unlike {sheet}.")
        if sheet.exists():
            raise StylizerError(f"{sheet} exists already, and may hold decisions; name another.")
        with writing(sheet):
            sheet.write_bytes(write_sheet(lines))
        click.echo(f"Change `text` and `status`, then: stylizer review -p {name} --apply {sheet}")
    else:
        _ask_each(stylizer, name, [x for x in lines if not x.withdrawn and (every or x.is_waiting)])
    now = (line for line in stylizer.prepared.lines(name) if not line.withdrawn)
    counts = Counter("waiting" if line.is_waiting else line.status for line in now)
    click.echo(", ".join(f"{counts[x]:,} {x}" for x in ("approved", "rejected", "waiting")) + ".")


def _ask_each(stylizer: "Stylizer", name: str, lines: list[PreparedLine]) -> None:
    """Each decision is stored at once."""
    question = "  " + ", ".join(f"[{key}]{word[1:]}" for key, word in _KEYS.items())
    for template, own in groupby(lines, lambda line: line.template):
        for at, line in enumerate(own):
            if not at:
                click.echo(f"\n{line.response}\n  {template}")
            notes = [line.status] * (line.status != "pending") + ["old voice"] * line.old_voice
            notes += ["bold: check the meaning"] * line.bold
            click.echo(f"> {line.text}" + (f"  ({'; '.join(notes)})" if notes else ""))
            key = click.prompt(question, type=click.Choice([*_KEYS], False), show_choices=False)
            if key == "q":
                return
            while key != "s":
                text = (
                    click.prompt("  Your wording", line.text, show_default=False)
                    if key == "e"
                    else None
                )
                decision = Decision(
                    id=line.id, status="rejected" if key == "r" else "approved", text=text
                )
                try:
                    stylizer.prepared.decide(name, [decision])
                    break
                except StylizerError as error:
                    if key != "e":
                        raise
                    click.echo(f"  {error}")


@click.command()
@_bot
@persona_option
@click.option("--out", type=Path, required=True, help="A folder, or a .yml for a bot of one file.")
def export(bot: Path, persona: str | None, out: Path) -> None:
    """Write a bot's domain with its approved lines in it. It then needs no service."""
    done, root = open_stylizer().export(bot, persona=persona), bot if bot.is_dir() else bot.parent
    single = out.suffix.lower() in (".yml", ".yaml")
    if single and len(done.files) > 1:
        raise StylizerError(f"{bot} has {len(done.files)} such files; give --out a folder.")
    targets = {name: out if single else out / Path(name).relative_to(root) for name in done.files}
    if taken := [target for target in targets.values() if target.exists()]:
        raise StylizerError(f"{taken[0]} exists already; give --out a new place.")
    for name, target in targets.items():
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(done.files[name], "utf-8")
    click.echo(
        f"Wrote {counted(done.lines, 'variation')} to {out}. Copy what is there over the bot's own."
    )
    for reason in dict.fromkeys(done.plain.values()):
        names = [response for response, own in done.plain.items() if own == reason]
        click.echo(f"Plain, as {reason}: {', '.join(names)}.")
