"""Timing, and a real service to time."""

import asyncio
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import numpy as np
import psutil

from stylizer.errors import StylizerError
from stylizer.shell.session import free_ports, responds

COMMAND = sys.executable, "-m", "stylizer"


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    results: list[Any] = field(default_factory=list)
    wall: float = 0

    def time(self, call: Callable[[], object]) -> None:
        started = time.perf_counter()
        self.results.append(call())
        self.seconds.append(time.perf_counter() - started)
        self.wall += self.seconds[-1]

    @property
    def p50(self) -> float:
        return float(np.percentile(self.seconds, 50))

    @property
    def p95(self) -> float:
        return float(np.percentile(self.seconds, 95))

    @property
    def rate(self) -> float:
        return len(self.seconds) / self.wall

    def __str__(self) -> str:
        return (
            f"p50 {1000 * self.p50:,.1f} ms, p95 {1000 * self.p95:,.1f} ms, n = {len(self.seconds)}"
        )


def timed(calls: Iterable[Callable[[], object]]) -> Timings:
    found = Timings()
    for call in calls:
        found.time(call)
    return found


@dataclass
class Service:
    url: str
    token: str  # The admin's.
    process: psutil.Process
    ready_after: float

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    def session(self) -> aiohttp.ClientSession:
        headers, connector = (
            {"Authorization": f"Bearer {self.token}"},
            aiohttp.TCPConnector(limit=0),
        )
        return aiohttp.ClientSession(self.url, headers=headers, connector=connector)

    def post(self, path: str, bodies: Iterable[Mapping[str, Any]], clients: int = 1) -> Timings:
        """Each client sends the next body as soon as it has its last answer."""
        found, waiting = Timings(), iter(bodies)

        async def client(session: aiohttp.ClientSession) -> None:
            for body in waiting:
                started = time.perf_counter()
                async with session.post(path, json=body, raise_for_status=True) as response:
                    found.results.append(await response.json())
                found.seconds.append(time.perf_counter() - started)

        async def together() -> None:
            async with self.session() as session:
                started = time.perf_counter()
                await asyncio.gather(*(client(session) for _ in range(clients)))
                found.wall = time.perf_counter() - started

        asyncio.run(together())
        return found


@contextmanager
def service(variables: Mapping[str, str] | None = None) -> Iterator[Service]:
    [port], token, started = free_ports(1), secrets.token_hex(), time.perf_counter()
    environment = {**os.environ, "STYLIZER_ADMIN_TOKEN": token, **(variables or {})}
    command = [*COMMAND, "serve", "--port", str(port)]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, env=environment, stderr=log) as child,
    ):
        try:
            while not responds(port):
                if child.poll() is not None:
                    log.seek(0)
                    raise StylizerError(f"The service did not start: {log.read().decode()}")
                time.sleep(0.02)
            ready = time.perf_counter() - started
            yield Service(f"http://127.0.0.1:{port}", token, psutil.Process(child.pid), ready)
        finally:
            child.terminate()


@contextmanager
def one_core_busy() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as child:
        try:
            yield
        finally:
            child.kill()
