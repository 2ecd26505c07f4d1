"""`stylizer bench`"""

import os
import tempfile
from pathlib import Path

import click

_PARTS = "python", "busy", "long", "http", "chat", "memory", "cli", "rasa"
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--peer", type=_FILE, metavar="GGUF", help="Also time this model, under llama.cpp.")
@click.option("--drafts", type=_FILE, help="Your own replies, in any format that a persona takes.")
@click.option("--speaker", help="Whose turns of --drafts to take.")
@click.option(
    "--runs", type=click.IntRange(2), default=96, show_default=True, help="Drafts to time."
)
def bench(
    parts: tuple[str, ...], peer: Path | None, drafts: Path | None, speaker: str | None, runs: int
) -> None:
    """Time replies through each interface, in a store of its own. Keep the machine idle."""
    from stylizer import Stylizer, read_examples
    from stylizer.evaluation.bench.suite import Suite
    from stylizer.evaluation.peer import Peer
    from stylizer.persona import plain_replies

    found = read_examples(drafts, speaker=speaker) if drafts else plain_replies()
    for name in [name for name in os.environ if name.startswith("STYLIZER_")]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as os.environ["STYLIZER_HOME"]:
        suite = Suite(Stylizer(), [*dict.fromkeys(found)], Peer(peer) if peer else None, runs)
        click.echo("| measure | result |\n|---|---|")
        for part in parts or _PARTS:
            for measure, result in getattr(suite, part)():
                click.echo(f"| {measure} | {result} |")
