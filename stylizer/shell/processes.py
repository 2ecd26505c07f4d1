"""Start child processes, wait on them with a progress line, and leave none behind."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import psutil
from tqdm import tqdm

from stylizer.errors import StylizerError
from stylizer.shell import reaper

POLL_SECONDS = 0.1
TAIL_LINES = 15

Command = Sequence[str | Path]

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@dataclass(frozen=True)
class Child:
    name: str
    process: subprocess.Popen[bytes]
    log: Path

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def tail(self, lines: int) -> str:
        text = _ESCAPE_CODE.sub("", self.log.read_text(encoding="utf-8", errors="replace"))
        return "\n".join([line for line in text.splitlines() if line.strip()][-lines:])

    def fail(self) -> NoReturn:
        ending = f"Its log, {self.log}, ends:\n{tail}" if (tail := self.tail(TAIL_LINES)) else ""
        raise StylizerError(
            f"The {self.name} stopped with status {self.process.returncode}. {ending}".rstrip()
        )


class Children:
    """The processes of one session, each with a log in `folder`. Leaving the block stops all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._started: list[psutil.Process] = []
        self._servers: list[Child] = []

    def __enter__(self) -> "Children":
        self._reaper = subprocess.Popen(
            [sys.executable, reaper.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        return self

    def __exit__(self, *_: object) -> None:
        reaper.stop(self._started)
        self._reaper.communicate()

    def serve(self, name: str, command: Command, **options: Any) -> Child:
        """Start a process that is meant to stay: `wait` fails if it ends."""
        self._servers.append(self._start(name, command, **options))
        return self._servers[-1]

    def run(self, name: str, label: str, command: Command, **options: Any) -> None:
        """Run a process to its successful end."""
        child = self._start(name, command, **options)
        self.wait(label, lambda: not child.running)
        if child.process.returncode != 0:
            child.fail()

    def wait(self, label: str, done: Callable[[], bool], detail: Callable[[], str] = str) -> None:
        """Show `label`, the time taken and `detail()` until `done()`."""
        if done():
            return
        live = sys.stderr.isatty()
        if not live:
            print(f"{label}...", file=sys.stderr)
        layout = "{desc} [{elapsed}]{postfix}"
        with tqdm(desc=label, bar_format=layout, leave=False, disable=not live) as line:
            while not done():
                for server in self._servers:
                    if not server.running:
                        server.fail()
                line.set_postfix_str(detail())
                time.sleep(POLL_SECONDS)

    def _start(self, name: str, command: Command, terminal: bool = False, **options: Any) -> Child:
        """Only a child on the `terminal` reads the keyboard, prints, and hears Ctrl-C."""
        path = self.folder / f"{name.lower().replace(' ', '-')}.log"
        with path.open("ab") as log:
            if not terminal:
                options.update(stdin=subprocess.DEVNULL, stdout=log, start_new_session=True)
            try:
                process = subprocess.Popen(command, stderr=log, **options)
            except OSError as error:
                raise StylizerError(f"The {name} could not start: {error}.") from error
        self._started.append(psutil.Process(process.pid))
        print(process.pid, file=self._reaper.stdin, flush=True)
        return Child(name, process, path)
