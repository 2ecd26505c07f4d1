"""What the commands share."""

import importlib.util
from pathlib import Path

import click

from stylizer.api import Stylizer
from stylizer.errors import StylizerError
from stylizer.settings import Settings


def open_stylizer() -> Stylizer:
    """With the settings that the command line named."""
    context = click.get_current_context()
    stylizer = Stylizer(Settings.load(context.obj))
    context.call_on_close(stylizer.personas.close)
    return stylizer


def need_extra(extra: str, *modules: str) -> None:
    if not all(map(importlib.util.find_spec, modules)):
        raise StylizerError(f"This needs more packages: pip install '.[{extra}]' in the checkout.")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StylizerError(f"Cannot write to {folder}: {error.strerror}.") from error
