"""One chat, from starting its three processes to stopping them."""

import http.client
import os
import select
import socket
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from stylizer.shell import provision, terminal
from stylizer.shell.processes import POLL_SECONDS, Child, Children
from stylizer.shell.workspace import create_workspace

HOST = "127.0.0.1"
# Rasa gives up on a turn after 10 s by default, which is less than the actions wait for a reply.
TURN_SECONDS = 120
WELCOME = 'This is the Lighthouse Pie Shop. Try "hello", "order a pie" or "talk like a pirate".'
OWN_WELCOME = 'Try "which voices do you have?" and "talk like a pirate".'


def run(
    settings_file: Path | None, persona: str | None, bot: Path | None, python: Path | None
) -> int:
    """Chat with `bot` or else the demo, beginning in `persona`, and return the exit status."""
    try:
        with terminal.interruptible(), terminal.restored():
            _chat(settings_file, persona, bot, python)
    except terminal.Interrupted as interruption:
        return interruption.exit_status
    return 0


def _chat(
    settings_file: Path | None, persona: str | None, own: Path | None, python: Path | None
) -> None:
    service_port, action_port, rasa_port = free_ports(3)
    folder = create_workspace(f"http://{HOST}:{action_port}/webhook", own)
    bot = own or folder / "bot"
    variables = provision.rasa_variables(folder) | {
        "STYLIZER_URL": f"http://{HOST}:{service_port}",
        "STYLIZER_PERSONA": persona or os.environ.get("STYLIZER_PERSONA", ""),
    }
    gate, rasa_gate = socket.socketpair()
    with gate, rasa_gate, Children(folder) as children:
        # The service goes first, since its first start builds models while Rasa is installed.
        settings = ["--settings", str(settings_file)] if settings_file else []
        service = children.serve(
            "stylizer service",
            [sys.executable, "-m", "stylizer", *settings, "serve", "--port", str(service_port)],
        )
        python = python or provision.rasa_python(children)
        model = provision.trained_model(python, bot, children)
        # The server behind `rasa run actions`, without the seconds that importing Rasa takes.
        actions = children.serve(
            "action server",
            [
                python,
                "-m",
                "rasa_sdk",
                "--actions",
                "actions" if own else "bot.pie_shop",
                "--port",
                str(action_port),
            ],
            cwd=own or folder,
            env=variables,
        )
        options = ["-i", HOST, "-p", str(rasa_port), "--request-timeout", str(TURN_SECONDS)]
        options += ["--endpoints", str(folder / "endpoints.yml")]
        script = Path(__file__).with_name("rasa_main.py")
        rasa = children.serve(
            "Rasa shell",
            [python, script, str(rasa_gate.fileno()), "shell", "-m", model, *options],
            terminal=True,
            cwd=bot,
            env=variables,
            pass_fds=[rasa_gate.fileno()],
        )

        children.wait(
            "Starting the stylizer", lambda: responds(service_port), lambda: service.tail(1)
        )
        children.wait("Starting the actions", lambda: responds(action_port))
        children.wait("Loading the bot", lambda: bool(select.select([gate], [], [], 0)[0]))
        print(OWN_WELCOME if own else WELCOME, flush=True)
        gate.sendall(b".")
        _attend(rasa, actions, service)


def _attend(rasa: Child, actions: Child, service: Child) -> None:
    """Wait for the chat to end. It can go on without the service, but not without the actions."""
    while rasa.running:
        if not actions.running:
            actions.fail()
        time.sleep(POLL_SECONDS)
        service.process.poll()
    if rasa.process.returncode != 0:
        rasa.fail()
    if not service.running:
        print(f"The stylizer service stopped during the chat: see {service.log}.", file=sys.stderr)


def free_ports(count: int) -> list[int]:
    """Different loopback ports that nothing is listening on."""
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def responds(port: int, path: str = "/health") -> bool:
    """Whether a server on this machine is ready."""
    try:
        with closing(http.client.HTTPConnection(HOST, port, timeout=1)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status == http.client.OK
    except (OSError, http.client.HTTPException):
        return False
