"""Hand the terminal back in order, however the session ends."""

import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_SHOW_CURSOR_AND_END_PASTE_MODE = "\x1b[?25h\x1b[?2004l"


class Interrupted(BaseException):
    """A signal asked the session to end."""

    def __init__(self, number: int) -> None:
        self.exit_status = 128 + number


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise `Interrupted` at the first signal to end, and let no later one spoil the clean-up."""
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def interrupt(number: int, _: object) -> None:
        for each in numbers:
            signal.signal(each, signal.SIG_IGN)
        raise Interrupted(number)

    previous = {number: signal.signal(number, interrupt) for number in numbers}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


@contextmanager
def restored() -> Iterator[None]:
    """Undo the raw mode that Rasa's prompt leaves behind if it is stopped mid-line."""
    modes = termios.tcgetattr(sys.stdin) if sys.stdin.isatty() else None
    try:
        yield
    finally:
        # After a hang-up there is no terminal left to restore.
        with suppress(termios.error, OSError):
            if modes is not None and termios.tcgetattr(sys.stdin) != modes:
                termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
                print(_SHOW_CURSOR_AND_END_PASTE_MODE, flush=True)
