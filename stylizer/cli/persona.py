"""`stylizer persona`"""

from pathlib import Path
from typing import get_args

import click

from stylizer.cli.context import open_stylizer
from stylizer.cli.train import fit
from stylizer.corpus.lines import read_examples
from stylizer.types import Method, PersonaInfo

_files = click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")


@click.group(commands=[fit])
def persona() -> None:
    """Add, change and inspect personas."""


@persona.command()
@click.argument("name")
@_files
def add(name: str, files: tuple[Path, ...]) -> None:
    """Make a persona from files of one example a line."""
    click.echo(f"Added {_summary(open_stylizer().personas.add(name, read_examples(*files)))}.")


@persona.command()
@click.argument("name")
@_files
def replace(name: str, files: tuple[Path, ...]) -> None:
    """Swap all of a persona's examples. A running bot uses them on its next turn."""
    replaced = open_stylizer().personas.replace(name, read_examples(*files))
    click.echo(f"Replaced {_summary(replaced)}.")


@persona.command("set")
@click.argument("name")
@click.option("--method", type=click.Choice(get_args(Method)))
@click.option("--strength", type=float, metavar="0..1")
@click.option("--reset", is_flag=True, help="Go back to the settings for what is not given.")
def configure(name: str, reset: bool, **given: object) -> None:
    """Give a persona a method or a strength of its own."""
    changes = {key: value for key, value in given.items() if reset or value is not None}
    found = open_stylizer().personas.configure(name, **changes)
    shown = (f"{key} {'as in the settings' if v is None else v}" for key, v in found)
    click.echo(f"{name}: {', '.join(shown)}.")


@persona.command("list")
def list_personas() -> None:
    """List the personas."""
    for info in open_stylizer().personas.all():
        click.echo(_summary(info))


@persona.command()
@click.argument("name")
def show(name: str) -> None:
    """Show the voice that was mined from a persona's examples."""
    stylizer = open_stylizer()
    info, profile = stylizer.personas.get(name), stylizer.profile(name)
    suits = profile.registers
    rows = {
        "registers": [
            each for each in sorted(suits, key=lambda r: -suits[r]) if suits[each] > 0.55
        ],
        "habits": [habit.name for habit in profile.habits],
    }
    for mark in profile.marks:
        rows.setdefault(f"marks ({mark.kind})", []).append(mark.text)
    click.echo(_summary(info))
    for label, values in rows.items():
        click.echo(f"{label}: {' | '.join(values) or 'none'}")
    click.echo("\n  ".join(["most telling lines:", *profile.telling[:3]]))


@persona.command()
@click.argument("name")
def export(name: str) -> None:
    """Print a persona's examples, one a line, in UTF-8."""
    click.echo("\n".join(open_stylizer().personas.examples(name)).encode())


@persona.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete a persona and its examples."""
    open_stylizer().personas.remove(name)
    click.echo(f"Removed {name}.")


def _summary(info: PersonaInfo) -> str:
    examples = f"{info.examples:,} example{'s' * (info.examples != 1)}"
    return f"{info.name}: {examples}, version {info.version}"
