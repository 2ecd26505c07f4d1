"""The `stylizer` command."""

import logging
from pathlib import Path
from typing import Any

import click

from stylizer.cli.bench import bench
from stylizer.cli.evaluate import evaluate
from stylizer.cli.persona import persona
from stylizer.cli.project import connect, doctor, init
from stylizer.cli.reproduce import reproduce
from stylizer.cli.review import export, prepare, review
from stylizer.cli.rewrite import rewrite
from stylizer.cli.run import serve, shell, studio
from stylizer.cli.train import train
from stylizer.errors import StylizerError

_FOR_BOTS = init, connect, shell, serve, doctor
_FOR_VOICES = persona, rewrite, studio, prepare, review, export
_FOR_STUDY = evaluate, bench, train, reproduce


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StylizerError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, commands=[*_FOR_BOTS, *_FOR_VOICES, *_FOR_STUDY])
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
