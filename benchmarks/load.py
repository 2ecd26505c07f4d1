"""Steady conversations for a long while, then far more than the service can take."""

import asyncio
import os
import random
import tempfile
import time
from collections import Counter

import aiohttp
import click

from stylizer.evaluation.bench.harness import Service, Timings, service
from stylizer.persona import plain_replies
from stylizer.types import BUSY, LATE

_CONVERSATIONS = 50
_PAUSE = 8  # Mean seconds between a conversation's turns.
_DEADLINE = 1.8  # What the NLG class sends.
_PERSONAS = (
    "concierge",
    "cowboy",
    "detective",
    "elizabethan",
    "pirate",
    "robot",
    "scholar",
    "texter",
)
_REFUSALS = BUSY, LATE


class Tally:
    def __init__(self) -> None:
        self.outcomes, self.timings = Counter[str](), Timings()

    async def ask(self, session: aiohttp.ClientSession, body: dict[str, object]) -> str:
        started, row = time.perf_counter(), {"text": "", "reason": "error"}
        try:
            async with session.post("/v1/rewrite", json=body | {"deadline": _DEADLINE}) as response:
                row = await response.json() if response.ok else row
        except aiohttp.ClientError:
            pass
        self.timings.seconds.append(time.perf_counter() - started)
        self.outcomes[row["reason"] if row["reason"] in (*_REFUSALS, "error") else "served"] += 1
        return row["text"]

    def __str__(self) -> str:
        return f"{dict(self.outcomes)}; {self.timings}; the slowest {max(self.timings.seconds):.2f} s of {_DEADLINE}"


async def steady(served: Service, seconds: float) -> str:
    tally, end, memory = Tally(), time.monotonic() + seconds, []

    async def converse(session: aiohttp.ClientSession, rng: random.Random) -> None:
        persona, recent = rng.choice(_PERSONAS), list[str]()
        while time.monotonic() + (pause := rng.uniform(0, 2 * _PAUSE)) < end:
            await asyncio.sleep(pause)
            body = {"persona": persona, "text": rng.choice(plain_replies()), "recent": recent[-4:]}
            recent.append(await tally.ask(session, dict(body)))

    async with served.session() as session:
        talks = asyncio.gather(
            *(converse(session, random.Random(n)) for n in range(_CONVERSATIONS))
        )
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            memory.append(round(served.megabytes))
        await talks
    return f"{_CONVERSATIONS} conversations: {tally}. MB at each tenth: {memory}"


async def flood(served: Service, rate: float, seconds: float) -> str:
    tally, rng, started = Tally(), random.Random(0), time.monotonic()
    async with served.session() as session, asyncio.TaskGroup() as tasks:
        for number in range(int(rate * seconds)):
            await asyncio.sleep(started + number / rate - time.monotonic())
            body = {"text": rng.choice(plain_replies()), "recent": [str(number)]}
            tasks.create_task(tally.ask(session, dict(body)))
    return f"{rate:.0f} a second for {seconds:.0f} s: {tally}"


@click.command(help=__doc__)
@click.option("--minutes", default=10.0, show_default=True)
def main(minutes: float) -> None:
    with tempfile.TemporaryDirectory() as os.environ["STYLIZER_HOME"], service() as served:
        capacity = served.post("/v1/rewrite", [{"text": x} for x in plain_replies()[:100]], 4).rate
        print(asyncio.run(flood(served, 10 * capacity, 30)), flush=True)
        if minutes:
            print(asyncio.run(steady(served, 60 * minutes)))


if __name__ == "__main__":
    main()
