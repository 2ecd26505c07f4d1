"""`stylizer init`, `connect` and `doctor`"""

import difflib
import shutil
from pathlib import Path

import click

from stylizer.cli.context import FOLDER, writing
from stylizer.errors import StylizerError
from stylizer.paths import bundled


@click.command()
@click.argument("folder", type=Path, metavar="DIR")
def init(folder: Path) -> None:
    """Make a new Rasa bot that speaks in a persona."""
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise StylizerError(f"{folder} is not an empty folder; `stylizer connect` wires a bot.")
    scaffold = bundled("configs") / "scaffold"
    _write({folder / f.relative_to(scaffold): f.read_bytes() for f in scaffold.rglob("*.yml")})
    from stylizer.project.connect import plan

    _write(plan(folder, open_chat=True).files)
    click.echo(f"Made a bot in {folder}. Chat with it: stylizer shell {folder}")


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@click.option("--open-chat", is_flag=True, help="Also let a model answer what has no script.")
@click.option("--dry-run", is_flag=True, help="Only show the changes.")
def connect(folder: Path, open_chat: bool, dry_run: bool) -> None:
    """Wire an existing Rasa bot to the stylizer. It only adds, and can be run again."""
    from stylizer.project.connect import plan

    found = plan(folder, open_chat=open_chat)
    for file, data in found.files.items():
        name = str(file.relative_to(folder))
        if file.exists() or file.name == "endpoints.yml":
            old = file.read_bytes() if file.exists() else b""
            a, b = (each.decode(errors="replace").splitlines() for each in (old, data))
            click.echo("\n".join(difflib.unified_diff(a, b, name, name, n=1, lineterm="")))
        else:
            click.echo(f"new file: {name}")
    for note in found.notes:
        click.echo(note)
    if not found.files:
        click.echo(f"{folder} is connected already.")
    elif not dry_run:
        _write(found.files)
        click.echo(f"Connected. Chat with it: stylizer shell {folder}")


@click.command()
@click.argument("folder", type=FOLDER, metavar="[DIR]", required=False)
@click.pass_obj
def doctor(settings: Path | None, folder: Path | None) -> None:
    """Check a set-up. It looks at the settings, store, models and service, and the bot in DIR."""
    from stylizer.doctor import examine

    fine = True
    for finding in examine(settings, folder):
        click.echo(f"{'ok     ' if finding.fine else 'PROBLEM'} {finding.subject}: {finding.text}")
        fine &= finding.fine
    raise SystemExit(0 if fine else 1)


def _write(files: dict[Path, bytes]) -> None:
    """Each whole or not at all."""
    for file, data in files.items():
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            target = file.resolve()
            unfinished = target.with_name(f".{target.name}.new")
            unfinished.write_bytes(data)
            if target.exists():
                shutil.copymode(target, unfinished)
            unfinished.replace(target)
