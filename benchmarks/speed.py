"""Times fresh replies through each interface. Run it on an otherwise idle machine."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import get_args

import click
import numpy as np
import pexpect

from stylizer import Stylizer
from stylizer.evaluation.peer import Peer
from stylizer.training.voices import read_voices
from stylizer.types import Method

_COMMAND = [sys.executable, "-m", "stylizer"]
_SCRIPTED = "goodbye", "do you have a cat?", "when are you open?", "where are you?", "thanks"


def report(name: str, calls: Iterable[Callable[[], object]]) -> None:
    seconds = []
    for call in calls:
        started = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - started)
    p50, p95 = np.percentile(seconds, [50, 95])
    print(f"| {name} | {len(seconds)} | {p50:.2f} | {p95:.2f} |", flush=True)


@contextmanager
def service() -> Iterator[Callable[[str, dict[str, object]], object]]:
    with subprocess.Popen([*_COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE) as server:
        assert server.stderr
        url = next(line for line in server.stderr if b"http://" in line).split()[-1].decode()
        try:
            yield lambda path, body: urllib.request.urlopen(
                url + path, json.dumps(body).encode()
            ).read()
        finally:
            server.terminate()


def _peer_calls(
    peer: Peer, stylizer: Stylizer, jobs: list[tuple[str, str]]
) -> Iterator[Callable[[], str]]:
    """One persona at a time, after a first call, so that its prompt is cached."""
    for name in dict.fromkeys(name for _, name in jobs):
        say = partial(peer.rewrite, stylizer.profile(name).telling)
        say("Hello.")
        yield from (partial(say, draft) for draft, own in jobs if own == name)


def time_rasa() -> None:
    environment = os.environ | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(
        _COMMAND[0], [*_COMMAND[1:], "shell"], env=environment, timeout=900
    ) as shell:
        shell.delaybeforesend = None

        def say(text: str) -> None:
            shell.send(f"{text}\r")
            shell.expect(r"\x1b\[94m")  # The colour of the bot's words.

        def turns() -> Iterator[Callable[[], None]]:
            for text in _SCRIPTED * 4:
                shell.expect("Your input")
                yield partial(say, text)

        report("A scripted turn in `rasa shell`", turns())


@click.command(help=__doc__)
@click.option("--peer", type=Path, metavar="GGUF", help="Also time the peer, on the same drafts.")
def main(peer: Path | None) -> None:
    pairs = [pair for v in read_voices(Path("data/voices/development.txt")) for pair in v.pairs]
    random.Random(0).shuffle(pairs)
    drafts = [pair.plain for pair in pairs]
    stylizer = Stylizer()
    names = [info.name for info in stylizer.personas.all()]
    jobs = [(draft, names[at % len(names)]) for at, draft in enumerate(drafts[:120])]
    long = [" ".join(drafts[at : at + 10]) for at in range(120, 220, 10)]

    print("| | runs | p50, s | p95, s |\n|---|---|---|---|")
    stylizer.profile(names[0])  # Loads the models.
    report("Learning a persona of 64 lines", (partial(stylizer.profile, n) for n in names[1:]))
    for method in get_args(Method):
        report(f"Python, {method}", (partial(stylizer.rewrite, *j, method=method) for j in jobs))
    if peer:
        report("The peer", _peer_calls(Peer(peer), stylizer, jobs))
    report("Python, ten replies as one", (partial(stylizer.rewrite, text) for text in long))
    with service() as post:
        bodies: list[dict[str, object]] = [{"text": draft} for draft in drafts[220:320]]
        report("HTTP", (partial(post, "/v1/rewrite", body) for body in bodies))
        bodies = [{"turns": [{"speaker": "user", "text": p.context}]} for p in pairs[:30]]
        report("HTTP, open chat", (partial(post, "/v1/reply", body) for body in bodies))
    run = partial(subprocess.run, capture_output=True, check=True)
    report(
        "Command line, with start-up", (partial(run, [*_COMMAND, "rewrite", d]) for d in drafts[:5])
    )
    time_rasa()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["STYLIZER_HOME"]:
        main()
