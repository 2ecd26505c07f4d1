"""The `stylizer` command."""

import logging
from pathlib import Path
from typing import Any

import click

from stylizer.cli.evaluate import evaluate
from stylizer.cli.persona import persona
from stylizer.cli.rewrite import rewrite
from stylizer.cli.run import serve, shell
from stylizer.cli.train import train
from stylizer.errors import StylizerError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StylizerError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, commands=[evaluate, persona, rewrite, serve, shell, train])
@click.option(
    "--settings", type=Path, metavar="FILE", help="Default: $STYLIZER_HOME/settings.yaml."
)
@click.version_option(package_name="stylizer")
@click.pass_context
def main(context: click.Context, settings: Path | None) -> None:
    """Give a Rasa bot any voice from a few example lines, without changing what it meant."""
    context.obj = settings
    log = logging.getLogger("stylizer")
    log.setLevel(logging.INFO)
    log.handlers = [logging.StreamHandler()]
