"""What the commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stylizer.errors import StylizerError
from stylizer.types import Progress

if TYPE_CHECKING:
    from stylizer.api import Stylizer

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), help="GRU models at a time. Default: a core each, up to 4."
)
persona_option = click.option(
    "-p", "--persona", metavar="NAME", help="Default: the settings' persona."
)


def open_stylizer() -> "Stylizer":
    """With the settings that the command line named."""
    from stylizer.api import Stylizer
    from stylizer.settings import Settings

    context = click.get_current_context()
    stylizer = Stylizer(Settings.load(context.obj))
    context.call_on_close(stylizer.personas.close)
    return stylizer


def make_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def writing(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StylizerError(f"Cannot write to {place}: {error.strerror}.") from error


@contextmanager
def progress_shown() -> Iterator[Callable[[Progress], None]]:
    """On standard error, once the work has taken a while."""
    from tqdm import tqdm

    live = sys.stderr.isatty()
    pace = 0.1 if live else 2
    layout = "{desc} [{elapsed}]"
    with tqdm(bar_format=layout, delay=1, mininterval=pace, miniters=0, leave=not live) as line:

        def show(progress: Progress) -> None:
            count = f": {progress.done:,} of {progress.total:,}" if progress.total else ""
            line.set_description_str(progress.stage + count, refresh=False)
            line.update(0)

        yield show


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
