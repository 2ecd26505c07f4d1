"""`stylizer serve`, `studio` and `shell`"""

import secrets
from pathlib import Path

import click

from stylizer.cli.context import FOLDER, open_stylizer

_port = click.IntRange(0, 65535)


@click.command()
@click.option("--port", type=_port, default=8750, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs a token.")
def serve(port: int, host: str) -> None:
    """Run the HTTP service. STYLIZER_TOKEN and STYLIZER_ADMIN_TOKEN hold its tokens."""
    from stylizer.service.access import Tokens
    from stylizer.service.server import run

    def announce(url: str) -> None:
        click.echo(f"Serving on {url}", err=True)

    run(open_stylizer(), Tokens.from_environment(), host, port, announce)


@click.command()
@click.option("--port", type=_port, default=8751, show_default=True)
@click.option("--browser/--no-browser", default=True, help="Whether to open it.")
def studio(port: int, browser: bool) -> None:
    """Shape and sign off a voice in your browser."""
    from stylizer.service.access import Tokens
    from stylizer.service.server import run

    given = Tokens.from_environment()
    made = None if given.admin else secrets.token_urlsafe(24)

    def announce(url: str) -> None:
        link = f"{url}/studio/" + (f"#token={made}" if made else "")
        click.echo(f"The studio is at {link}", err=True)
        if browser:
            click.launch(link)

    tokens = Tokens(given.user, given.admin or made)
    run(open_stylizer(), tokens, "127.0.0.1", port, announce, logs_requests=False)


@click.command()
@click.argument("folder", type=FOLDER, metavar="[DIR]", required=False)
@click.option("-p", "--persona", metavar="NAME", help="The persona to start in.")
@click.option(
    "--python",
    type=click.Path(exists=True, path_type=Path),
    help="The Python of your own Rasa environment.",
)
@click.pass_obj
def shell(
    settings: Path | None, folder: Path | None, persona: str | None, python: Path | None
) -> None:
    """Chat in the real Rasa shell. Without a bot in DIR, it is with the demo."""
    from stylizer.shell import run

    stylizer = open_stylizer()
    stylizer.personas.get(persona or stylizer.settings.persona)
    raise SystemExit(
        run(settings, persona, folder and folder.absolute(), python and python.absolute())
    )
