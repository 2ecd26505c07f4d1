"""Rasa's own command line, with the ways in which `rasa shell` hangs mended.

This is a script for Rasa's interpreter: `python rasa_main.py GATE shell ...`. GATE is a socket's
file descriptor. One byte goes out on it when the bot has loaded, and the prompt waits for one
byte back, so that the bot can load while the services are still starting.

Rasa runs its prompt as a background task of its server. When that task raises, as it does at the
end of input or on Ctrl-C in a menu of buttons, the server runs on with nobody at the keyboard.
"""

import os
import signal
import sys
import traceback
from typing import Any

from rasa.__main__ import main
from rasa.core.channels import console

PROMPT = "Your input ->"

_record_messages = console.record_messages
_get_user_input = console._get_user_input


async def record_messages(**arguments: Any) -> None:
    os.write(gate, b".")
    os.read(gate, 1)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    try:
        await _record_messages(**arguments)
    except Exception:
        traceback.print_exc()
        os._exit(1)


async def get_user_input(last_message: dict[str, Any] | None) -> str | None:
    """The next message that is not blank, or None to end the chat."""
    ask = _ask_terminal if sys.stdin.isatty() else _read_pipe
    text = await ask(last_message)
    while text == "":
        text = await ask(None)
    return text


async def _ask_terminal(last_message: dict[str, Any] | None) -> str | None:
    try:
        text: str | None = await _get_user_input(last_message)
    except (EOFError, AttributeError):  # Ctrl-D; Ctrl-C in a menu
        return None
    return text


async def _read_pipe(last_message: dict[str, Any] | None) -> str | None:
    """Read plain lines. Rasa's arrow-key menu would take any line as its first button."""
    if last_message is not None:
        buttons = last_message.pop("buttons", None)
        console._print_bot_output(last_message)
        if buttons:
            console.print_buttons({"buttons": buttons})
    line = sys.stdin.buffer.readline().decode(errors="replace")
    if line.strip():
        print(PROMPT, line.strip())
    return line.strip() if line else None


if __name__ == "__main__":
    gate = int(sys.argv.pop(1))
    console.record_messages = record_messages
    console._get_user_input = get_user_input
    main()
