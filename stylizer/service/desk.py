"""Keeps slow work off the event loop, and within its deadline."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from stylizer.errors import UnavailableError
from stylizer.memory import Memory
from stylizer.types import BUSY, LATE

Result = TypeVar("Result")

_WAIT = 0.6  # Of its time, that a call may be expected to take.
_MEMORY = 0.9  # Of the mean time that a call takes.


class RefusedError(UnavailableError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"No answer: {reason}.")
        self.reason = reason


class Desk:
    """A bounded queue before a few threads."""

    def __init__(self, workers: int, queue: int) -> None:
        self._threads = ThreadPoolExecutor(workers, "desk")
        self._workers, self._room = workers, workers + queue
        self._usual = 0.1
        self.waiting = 0  # With those being served.

    async def run(self, call: Callable[[], Result], seconds: float) -> Result:
        """Refuses at once what would wait too long, or all would be served just too late."""
        rounds = self.waiting // self._workers
        if self.waiting >= self._room or (rounds and (rounds + 1) * self._usual > _WAIT * seconds):
            raise RefusedError(BUSY)
        loop = asyncio.get_running_loop()
        self.waiting += 1
        future = self._threads.submit(self._timed, call)
        future.add_done_callback(
            lambda _: loop.is_closed() or loop.call_soon_threadsafe(self._leave)
        )
        try:
            return await asyncio.wait_for(asyncio.wrap_future(future), seconds)
        except TimeoutError:
            raise RefusedError(LATE) from None

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _timed(self, call: Callable[[], Result]) -> Result:
        started = time.monotonic()
        try:
            return call()
        finally:
            self._usual = _MEMORY * self._usual + (1 - _MEMORY) * (time.monotonic() - started)

    def _leave(self) -> None:
        self.waiting -= 1


class Watch:
    """Asks the store whether it has changed. Requests that come together share one asking."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._thread = memory, ThreadPoolExecutor(1, "watch")
        self._turn = asyncio.Lock()
        self._next: asyncio.Task[bool] | None = None

    async def refresh(self, seconds: float) -> bool:
        """Whether the store answered in time. If not, the memory stays as it was."""
        task = self._next = self._next or asyncio.create_task(self._ask())
        await asyncio.wait([task], timeout=seconds)
        return task.done() and task.result()

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    async def _ask(self) -> bool:
        async with self._turn:
            self._next = None  # Who comes from now on could miss a change, and needs another.
            try:
                await asyncio.wrap_future(self._thread.submit(self._memory.refresh))
            except UnavailableError:
                return False
            return True
