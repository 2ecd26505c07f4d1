"""`stylizer serve` and `stylizer shell`"""

import socket
from pathlib import Path

import click

from stylizer.cli.context import open_stylizer
from stylizer.errors import StylizerError


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8750, show_default=True)
def serve(port: int) -> None:
    """Run the HTTP service on this machine's loopback address."""
    from aiohttp import web

    from stylizer.service.app import HOST, create_app

    stylizer = open_stylizer()
    listener = click.get_current_context().with_resource(socket.socket())
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
    except OSError as error:
        raise StylizerError(f"Cannot listen on port {port}: {error.strerror}.") from error
    stylizer.warm_up()
    listener.listen()
    click.echo(f"Serving on http://{HOST}:{listener.getsockname()[1]}", err=True)
    web.run_app(create_app(stylizer), sock=listener, print=None, access_log=None)


@click.command()
@click.option("-p", "--persona", metavar="NAME", help="The persona to start in.")
@click.pass_obj
def shell(settings: Path | None, persona: str | None) -> None:
    """Chat with the demo bot in the real Rasa shell."""
    from stylizer.shell import run

    stylizer = open_stylizer()
    stylizer.personas.get(persona or stylizer.settings.persona)
    raise SystemExit(run(settings, persona))
