"""What the commands share."""

import click

from stylizer.api import Stylizer
from stylizer.settings import Settings


def open_stylizer() -> Stylizer:
    """With the settings that the command line named."""
    context = click.get_current_context()
    stylizer = Stylizer(Settings.load(context.obj))
    context.call_on_close(stylizer.personas.close)
    return stylizer
