"""Times imports, and swaps under traffic on two replicas. Run it on an otherwise idle machine."""

import asyncio
import os
import random
import resource
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import aiohttp
import click

from benchmarks.postgres import Postgres
from stylizer import Settings, Stylizer, read_examples
from stylizer.evaluation.bench.harness import COMMAND, Service, Timings, service
from stylizer.persona import plain_replies

_SWAPS = 100
_DRAFT = "Hello, how are you?\n\nYour table is ready.\n\nWould you like a drink?"


async def _say(session: aiohttp.ClientSession, persona: str, text: str) -> str:
    body = {"persona": persona, "text": text}
    async with session.post("/v1/rewrite", json=body, raise_for_status=True) as response:
        return (await response.json())["text"]


async def _until_live(served: Service, name: str, data: bytes) -> list[float]:
    """Seconds from the start of the upload until it is live, has replied, and has been reported."""
    async with served.session() as session:
        started, path = time.perf_counter(), f"/v1/personas/{name}"
        upload = asyncio.ensure_future(session.post(path, data=data, raise_for_status=True))
        while (
            not upload.done()
            and f'"{name}"' not in await (await session.get("/v1/personas")).text()
        ):
            await asyncio.sleep(0.05)
        moments = [time.perf_counter()]
        await _say(session, name, "Where would you like to go?")
        moments.append(time.perf_counter())
        (await upload).release()
        return [round(each - started, 2) for each in (*moments, time.perf_counter())]


def sizes(novel: Path, sentences: list[str], folder: Path) -> Iterator[str]:
    rng, million = random.Random(0), folder / "million.txt"
    # The corpus is smaller than the paper's, so halves of its sentences are joined at random.
    halves = [(w[: len(w) // 2], w[len(w) // 2 :]) for w in map(str.split, sentences)]
    with million.open("w", encoding="utf-8") as file:
        for _ in range(1_000_000):
            print(*rng.choice(halves)[0], *rng.choice(halves)[1], file=file)
    started = time.perf_counter()
    subprocess.run([*COMMAND, "persona", "add", "million", million], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
    size = million.stat().st_size / 1e6
    yield f"A million lines, {size:.0f} MB, by the command line: {time.perf_counter() - started:.1f} s, {peak:,.0f} MB at most"

    with service() as served:
        hundreds = ("\n".join(rng.sample(sentences, 100)).encode() for _ in range(5))
        seconds = [
            asyncio.run(_until_live(served, f"hundred-{n}", x)) for n, x in enumerate(hundreds)
        ]
        yield f"100 lines live, replying and reported, the slowest of five: {[*map(max, *seconds)]} s"
        yield f"The same for a novel: {asyncio.run(_until_live(served, 'novel', novel.read_bytes()))} s"
        names = ["million", *(f"hundred-{n}" for n in range(5))]
        bodies = [
            {"persona": name, "text": text} for text in plain_replies()[:41] for name in names
        ]
        found = served.post("/v1/rewrite", bodies).seconds[len(names) :]
        large = Timings(found[:: len(names)])
        small = Timings([x for at, x in enumerate(found) if at % len(names)])
        yield f"Replies: a million lines {large}; 100 lines {small}"


async def swaps(replicas: list[Service], corpora: list[list[str]], expected: list[str]) -> str:
    """A reply of three passages is whole if it is what one corpus alone gives."""
    heard, lags, going = Counter[str](), [], True

    async def traffic(session: aiohttp.ClientSession) -> None:
        while going:
            try:
                heard["whole" if await _say(session, "live", _DRAFT) in expected else "mixed"] += 1
            except aiohttp.ClientError:
                heard["failed"] += 1
            await asyncio.sleep(0.02)

    async with replicas[0].session() as a, replicas[1].session() as b:
        clients = [asyncio.create_task(traffic(session)) for session in (a, b, a, b)]
        for turn in range(1, _SWAPS + 1):
            at = turn % len(corpora)
            (
                await (a, b)[turn % 2].put(
                    "/v1/personas/live", json=corpora[at], raise_for_status=True
                )
            ).release()
            started = time.perf_counter()
            for session in (a, b):
                while await _say(session, "live", _DRAFT) != expected[at]:
                    heard["stale"] += 1
            lags.append(time.perf_counter() - started)
        going = False
        await asyncio.gather(*clients)
    return f"{_SWAPS} swaps: {dict(heard)}. Until both replicas had replied anew, {max(lags):.2f} s at most"


@click.command(help=__doc__)
@click.argument("novel", type=Path)
@click.argument("sentences", type=Path)
def main(novel: Path, sentences: Path) -> None:
    with tempfile.TemporaryDirectory() as os.environ["STYLIZER_HOME"]:
        for line in sizes(novel, read_examples(sentences), Path(os.environ["STYLIZER_HOME"])):
            print(line, flush=True)
    with Postgres() as postgres:
        shared = {"STYLIZER_DATABASE": postgres.new_database()}
        stylizer = Stylizer(Settings(database=shared["STYLIZER_DATABASE"]))
        names = [info.name for info in stylizer.personas.all()]
        corpora = [*map(stylizer.personas.examples, names)]
        expected = [stylizer.rewrite(_DRAFT, name).text for name in names]
        stylizer.personas.add("live", corpora[0])
        with service(shared) as first, service(shared) as second:
            print(asyncio.run(swaps([first, second], corpora, expected)))


if __name__ == "__main__":
    main()
