"""`stylizer persona`"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import click

from stylizer.cli.context import counted, open_stylizer, progress_shown
from stylizer.cli.train import fit
from stylizer.types import Format, ImportReport, Method, Part, PersonaInfo, Voice

_name = click.argument("name")


@click.group(commands=[fit])
def persona() -> None:
    """Add, change and inspect personas."""


def _importer(command: str, summary: str) -> None:
    @persona.command(command, help=f"{summary} A FILE may be a folder, or - for standard input.")
    @_name
    @click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
    @click.option("--speaker", help="Whose turns to take. '*' takes everyone's.")
    @click.option("--column", help="Of a table or of JSON: its name or number.")
    @click.option("--part", type=click.Choice(get_args(Part)), help="Of a book.")
    @click.option(
        "--format", type=click.Choice(get_args(Format)), help="In place of the detected one."
    )
    @click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
    def run(name: str, files: tuple[Path, ...], as_json: bool, **options: Any) -> None:
        from stylizer.corpus.sources import Upload

        piped = Upload("standard input", sys.stdin.buffer)
        inputs = [piped if str(file) == "-" else file for file in files]
        replace = command == "replace"
        with progress_shown() as progress:
            report = open_stylizer().import_persona(
                name, *inputs, replace=replace, progress=progress, **options
            )
        done = f"{'Replaced' if replace else 'Added'} {_summary(report.persona)}."
        click.echo(report.model_dump_json() if as_json else done)
        if not as_json:
            click.echo("\n".join(_reported(report)), err=True)


_importer("add", "Make a persona from lines, a book, a transcript, a table or a card.")
_importer("replace", "Swap all of a persona's examples. A running bot uses them on its next turn.")


@persona.command()
@_name
@click.option("--add", multiple=True, metavar="EXAMPLE", help="May be given again.")
@click.option(
    "--remove", multiple=True, metavar="EXAMPLE", help="Its exact text. May be given again."
)
def edit(name: str, add: tuple[str, ...], remove: tuple[str, ...]) -> None:
    """Add or remove single examples."""
    click.echo(f"Edited {_summary(open_stylizer().personas.edit(name, add, remove))}.")


@persona.command()
@_name
@click.option("--off", multiple=True, metavar="PHRASE", help="A mark, a habit or any wording.")
@click.option("--on", multiple=True, metavar="PHRASE", help="One that was switched off.")
def switch(name: str, off: tuple[str, ...], on: tuple[str, ...]) -> None:
    """Switch parts of the voice off, or on again."""
    click.echo(f"Switched {_summary(open_stylizer().personas.switch(name, off, on))}.")


@persona.command()
@_name
def history(name: str) -> None:
    """List a persona's versions."""
    for each in open_stylizer().personas.history(name):
        click.echo(
            f"{each.version}  {each.made or '-'}  {counted(each.examples, 'example')}: {each.note}"
        )


@persona.command()
@_name
@click.argument("old", type=int, required=False)
@click.argument("new", type=int, required=False)
def diff(name: str, old: int | None, new: int | None) -> None:
    """Show what changed between two versions. By default, the last two."""
    found = open_stylizer().personas.diff(name, old, new)
    sides = {"-": found.removed, "+": found.added}
    sides |= {"switched off:": found.switched_off, "switched on:": found.switched_on}
    lines = [f"{sign} {line}" for sign, own in sides.items() for line in own]
    click.echo("\n".join(lines or ["They have the same examples and switches."]).encode())


@persona.command()
@_name
@click.argument("version", type=int, required=False)
def rollback(name: str, version: int | None) -> None:
    """Go back to a version, by default the one before. A second rollback undoes the first."""
    info = open_stylizer().personas.rollback(name, version)
    click.echo(f"{_summary(info)}, the same as version {version or info.version - 2}.")


@persona.command("set")
@_name
@click.option(
    "--method", type=click.Choice(get_args(Method)), help="Used when a request gives none."
)
@click.option("--strength", type=float, metavar="0..1", help="Used when a request gives none.")
@click.option("--approved-only/--no-approved-only", default=None, help="Say no unreviewed line.")
@click.option("--reset", is_flag=True, help="Go back to the settings' method and strength.")
def configure(name: str, reset: bool, **given: object) -> None:
    """Give a persona settings of its own."""
    changes: dict[str, object] = dict.fromkeys(["method", "strength"] if reset else [])
    changes |= {key: value for key, value in given.items() if value is not None}
    found = open_stylizer().personas.configure(name, **changes)
    shown = [
        f"{key} {'as in the settings' if value is None else value}"
        for key, value in found
        if value is not None or key != "approved_only"
    ]
    click.echo(f"{name}: {', '.join(shown)}.")


@persona.command("list")
def list_personas() -> None:
    """List the personas."""
    for info in open_stylizer().personas.all():
        click.echo(_summary(info))


@persona.command()
@_name
def show(name: str) -> None:
    """Show the voice that was mined from a persona's examples."""
    stylizer = open_stylizer()
    info, voice = stylizer.personas.get(name), stylizer.voice(name)
    telling = "\n  ".join(["most telling lines:", *voice.telling])
    click.echo("\n".join([_summary(info), *_described(voice), telling]))


@persona.command()
@_name
@click.option("--version", type=int, help="Default: the current one.")
@click.option("--portable", is_flag=True, help="A persona file, which `add` reads in any store.")
def export(name: str, version: int | None, portable: bool) -> None:
    """Print a persona's examples, one a line, in UTF-8."""
    store = open_stylizer().personas
    if portable:
        sys.stdout.buffer.writelines(store.export(name, version))
    else:
        sys.stdout.buffer.writelines(f"{line}\n".encode() for line in store.examples(name, version))


@persona.command()
@_name
def remove(name: str) -> None:
    """Delete a persona, with all its versions and prepared lines."""
    (stylizer := open_stylizer()).personas.remove(name)
    click.echo(f"Removed {name}.")
    if name == stylizer.settings.persona:
        click.echo("It was the default. Add it again, or set `persona` in the settings.", err=True)


def _summary(info: PersonaInfo) -> str:
    return f"{info.name}: {counted(info.examples, 'example')}, version {info.version}"


def _described(voice: Voice) -> Iterator[str]:
    rows: dict[str, list[str]] = {"registers": voice.registers, "habits": []}
    for trait in sorted(voice.traits, key=lambda each: not each.on):
        label = "habits" if trait.kind == "habit" else f"marks ({trait.kind})"
        rows.setdefault(label if trait.on else "switched off", []).append(trait.name)
    return (f"{label}: {' | '.join(values) or 'none'}" for label, values in rows.items())


def _reported(report: ImportReport) -> Iterator[str]:
    yield f"read as: {'; '.join(report.read_as)}"
    for label, counts in (("dropped", report.dropped), ("stored, but never used", report.unused)):
        yield from (f"{label}: {reason} ({number:,})" for reason, number in counts.items())
    if report.voice:
        yield from _described(report.voice)
    yield from (f"\n  {draft}\n> {reply}" for draft, reply in report.samples)
    yield from (f"\nWarning: {warning}" for warning in report.warnings)
