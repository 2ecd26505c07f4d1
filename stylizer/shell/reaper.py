"""Stop process trees, even when their parent was given no chance to.

Run as a script, this reads process ids until its input closes and then stops them. The system
closes that pipe however the parent ends, SIGKILL included.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress

import psutil

GRACE_SECONDS = 3


def stop(roots: Iterable[psutil.Process]) -> None:
    """Ask the processes and their descendants to end, and kill those that do not."""
    alive: list[psutil.Process] = []
    for root in roots:
        with suppress(psutil.NoSuchProcess):
            alive += [*root.children(recursive=True), root]
    for end in (psutil.Process.terminate, psutil.Process.kill):
        for process in alive:
            with suppress(psutil.NoSuchProcess):
                end(process)
        _, alive = psutil.wait_procs(alive, timeout=GRACE_SECONDS)


def main() -> None:
    # A psutil.Process remembers its start time, so an id that is used again is left alone.
    watched = []
    for line in sys.stdin:
        with suppress(psutil.NoSuchProcess):
            watched.append(psutil.Process(int(line)))
    stop(watched)


if __name__ == "__main__":
    main()
