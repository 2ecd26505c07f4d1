"""The measurements. No draft is used twice, but where a cache is what is timed."""

import random
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice, repeat
from typing import Any, get_args

import numpy as np

from stylizer.api import Stylizer
from stylizer.evaluation.bench.harness import COMMAND, Timings, one_core_busy, service, timed
from stylizer.evaluation.peer import Peer
from stylizer.models.export import exported
from stylizer.models.hub import BACKBONE
from stylizer.paths import WEIGHTS, bundled
from stylizer.types import BUSY, LATE, Decision, Method

Row = tuple[str, str]

METHODS: Sequence[Method] = get_args(Method)
_CLIENTS = 16
_PERSONAS = 100
_SCRIPTED = "goodbye", "do you have a cat?", "when are you open?", "where are you?", "thanks"


class Suite:
    def __init__(
        self, stylizer: Stylizer, drafts: Sequence[str], peer: Peer | None, runs: int
    ) -> None:
        self._stylizer, self._peer, self._runs = stylizer, peer, runs
        self._drafts = cycle(random.Random(0).sample(drafts, len(drafts)))
        self._names = [info.name for info in stylizer.personas.all()]
        self._peers: Timings | None = None
        self._cached: object = None  # Whose prompt the peer holds.
        for name in self._names:
            stylizer.rewrite("Hello there.", name)

    def python(self) -> Iterator[Row]:
        """The peer takes each draft straight after us, with its persona's prompt cached."""
        ours, peers = {method: Timings() for method in METHODS}, Timings()
        for draft, name in (jobs := self._jobs(self._runs)):
            for method, own in ours.items():
                own.time(partial(self._stylizer.rewrite, draft, name, method=method))
            if self._peer:
                self._time_peer(peers, self._peer.rewrite, name, draft)
        if self._peer:
            self._peers = peers
            yield "Fresh reply, the peer", str(peers)
        for method, own in ours.items():
            yield f"Fresh reply, Python, {method}", f"{own}{_share(own, self._peers)}"
        yield (
            "Cached reply, Python",
            str(timed(partial(self._stylizer.rewrite, *job, method=METHODS[0]) for job in jobs)),
        )
        yield "One pass over the weights, at the memory's speed", f"{1000 * _one_pass():.1f} ms"

    def busy(self) -> Iterator[Row]:
        for method in METHODS:
            jobs, say = self._jobs(self._runs // 2), partial(self._stylizer.explain, method=method)
            idle = timed(partial(say, *job) for job in jobs)
            with one_core_busy():
                busy = timed(partial(say, *job) for job in jobs)
            yield (
                f"With one core busy, {method}",
                f"{busy}: {busy.p50 / idle.p50:.1f} and {busy.p95 / idle.p95:.1f} times",
            )

    def long(self) -> Iterator[Row]:
        for method in METHODS:
            short, long, say = Timings(), Timings(), partial(self._stylizer.rewrite, method=method)
            for _, name in self._jobs(max(1, self._runs // 16)):
                parts = [*islice(self._drafts, 10)]
                for part in parts:
                    short.time(partial(say, part, name))
                long.time(partial(say, " ".join(parts), name))
            yield (
                f"Ten replies as one, {method}",
                f"{long}: {10 * long.wall / short.wall:.1f} times one",
            )

    def http(self) -> Iterator[Row]:
        with service() as served:
            yield "Service ready", f"{served.ready_after:.2f} s"
            post = partial(served.post, "/v1/rewrite")
            first = [{"text": next(self._drafts), "persona": name} for name in self._names]
            yield "A persona's first reply, HTTP", str(post(first))
            for method in METHODS:
                bodies = self._bodies(self._runs // 2, method)
                yield (
                    f"Fresh reply, HTTP, {method}",
                    f"{(own := post(bodies))}{_share(own, self._peers)}",
                )
                crowd = post(self._bodies(2 * self._runs, method), _CLIENTS)
                assert all(row["reason"] not in (BUSY, LATE) for row in crowd.results)
                lead = (
                    f", {crowd.rate / self._peers.rate:.1f} times the peer's" if self._peers else ""
                )
                yield (
                    f"Fresh replies, {_CLIENTS} clients, {method}",
                    f"{crowd.rate:.1f} a second{lead}",
                )
            for kind, again in (("Cached", bodies), ("Prepared", [self._prepared()])):
                for clients in (1, 4):
                    own = post(islice(cycle(again), 30 * self._runs), clients)
                    yield (
                        f"{kind} reply, HTTP, {clients} at a time",
                        f"{own}: {own.rate:,.0f} a second",
                    )

    def chat(self) -> Iterator[Row]:
        messages = (bundled("configs") / "bench_messages.txt").read_text("utf-8").splitlines()
        ours, peers = {method: Timings() for method in METHODS}, Timings()
        self._stylizer.reply([{"speaker": "user", "text": "Hello"}])
        for message, (_, name) in zip(
            messages, self._jobs(min(self._runs, len(messages))), strict=False
        ):
            for method, own in ours.items():
                turns = [{"speaker": "user", "text": message}]
                own.time(partial(self._stylizer.reply, turns, name, method=method))
            if self._peer:
                self._time_peer(peers, self._peer.answer, name, message)
        if self._peer:
            yield "Open chat, the peer", str(peers)
        for method, own in ours.items():
            yield f"Open chat, {method}", f"{own}{_share(own, peers if self._peer else None)}"

    def memory(self) -> Iterator[Row]:
        rng, store = random.Random(0), self._stylizer.personas
        names = [f"bench-{number}" for number in range(min(_PERSONAS, 2 * self._runs))]
        for name, model in zip(names, cycle(self._names)):
            store.add(name, rng.sample(store.examples(model), 40))
        with service() as served:
            bodies = [{"text": next(self._drafts), "persona": name} for name in names * 2]
            served.post("/v1/rewrite", bodies, clients=2)
            yield f"Service memory, {len(names)} personas in use", f"{served.megabytes:,.0f} MB"
            served.post("/v1/reply", [{"turns": [{"speaker": "user", "text": "Hello"}]}])
            yield "The same, with the local model for open chat", f"{served.megabytes:,.0f} MB"

    def cli(self) -> Iterator[Row]:
        run = partial(subprocess.run, capture_output=True, check=True)
        for arguments in (["--help"], ["persona", "list"]):
            yield (
                f"`{' '.join(arguments)}`",
                str(timed(repeat(partial(run, [*COMMAND, *arguments]), 7))),
            )
        cold = (partial(run, [*COMMAND, "rewrite", "--", x]) for x in islice(self._drafts, 3))
        yield "`rewrite`, with its start-up", str(timed(cold))

    def rasa(self) -> Iterator[Row]:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*COMMAND, "shell"], **pipes) as shell:
            assert shell.stdin and shell.stdout
            keyboard, screen = shell.stdin, shell.stdout

            def say(text: str) -> None:
                print(text, file=keyboard, flush=True)
                next(line for line in screen if text in line)
                next(screen)

            say("hello")
            turns = islice(cycle(_SCRIPTED), max(2, self._runs // 4))
            yield (
                "A whole scripted turn in `rasa shell`",
                str(timed(partial(say, x) for x in turns)),
            )
            shell.communicate()

    def _time_peer(self, timings: Timings, task: Callable[..., str], name: str, text: str) -> None:
        say = partial(task, self._stylizer.profile(name).telling)
        if self._cached != (task, name):
            say("Hello.")
            self._cached = task, name
        timings.time(partial(say, text))

    def _jobs(self, count: int) -> list[tuple[str, str]]:
        """Drafts and personas, one persona after another."""
        return [
            (next(self._drafts), self._names[at * len(self._names) // count]) for at in range(count)
        ]

    def _bodies(self, count: int, method: Method) -> list[dict[str, str]]:
        jobs = random.Random(0).sample(self._jobs(count), count)
        return [{"text": draft, "persona": name, "method": method} for draft, name in jobs]

    def _prepared(self) -> dict[str, str]:
        draft, name, stylizer = next(self._drafts), self._names[0], self._stylizer
        voice = stylizer.personas.state(name).voice
        stylizer.prepared.suggest(name, voice, "utter_bench", draft, {f"Well! {draft}": False})
        stylizer.prepared.decide(
            name, [Decision(id=stylizer.prepared.lines(name)[0].id, status="approved")]
        )
        return {"text": draft, "persona": name}


def _share(ours: Timings, peers: Timings | None) -> str:
    return (
        f": 1/{peers.p50 / ours.p50:.1f} and 1/{peers.p95 / ours.p95:.1f} of the peer's"
        if peers
        else ""
    )


def _one_pass() -> float:
    """Seconds for every core together to read as many bytes as the model has."""
    size = (exported(BACKBONE, WEIGHTS / "adapter.safetensors") / "weights.bin").stat().st_size
    matrix, vector = np.ones((size // 4096, 1024), np.float32), np.ones(1024, np.float32)
    return min(timed(repeat(partial(np.dot, matrix, vector), 10)).seconds)
