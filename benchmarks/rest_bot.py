"""A bot under stock `rasa run`, and conversations with it, for the tests and the benchmarks."""

import json
import urllib.request
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from stylizer.shell import provision
from stylizer.shell.processes import Children
from stylizer.shell.session import HOST, free_ports, responds
from stylizer.shell.workspace import create_workspace

_TURN_SECONDS = 120


@contextmanager
def rest_server(own: Path | None, variables: Mapping[str, str]) -> Iterator[int]:
    """Of a connected bot, or else of the demo. Yields its port."""
    action_port, port = free_ports(2)
    folder = create_workspace(f"http://{HOST}:{action_port}/webhook", own)
    bot, endpoints = own or folder / "bot", folder / "endpoints.yml"
    defaults = json.loads(endpoints.read_text())
    del defaults["nlg"]["timeout"]
    endpoints.write_text(json.dumps(defaults))
    with Children(folder) as children:
        python = provision.rasa_python(children)
        model = provision.trained_model(python, bot, children)
        environment = provision.rasa_variables(folder) | {"STYLIZER_PERSONA": "", **variables}
        run: list[str | Path] = [python.with_name("rasa"), "run"]
        actions = [*run, "actions", "--actions", "actions" if own else "bot.pie_shop"]
        children.serve(
            "action server", [*actions, "-p", str(action_port)], cwd=own or folder, env=environment
        )
        server = [*run, "-m", model, "-i", HOST, "-p", str(port), "--enable-api"]
        server += ["--connector", "rest", "--endpoints", endpoints]
        children.serve("Rasa server", server, cwd=bot, env=environment)
        children.wait("Loading the bot", lambda: responds(action_port) and responds(port, "/"))
        yield port


class Conversation:
    def __init__(self, port: int) -> None:
        self._url, self._sender = f"http://{HOST}:{port}", uuid.uuid4().hex

    def send(self, text: str, **metadata: object) -> list[dict[str, Any]]:
        body = {"sender": self._sender, "message": text, "metadata": metadata}
        return self._call("/webhooks/rest/webhook", body)

    def say(self, text: str, **metadata: object) -> str:
        return "\n".join(message["text"] for message in self.send(text, **metadata))

    def append(self, events: list[dict[str, Any]]) -> None:
        self._call(f"/conversations/{self._sender}/tracker/events", events)

    def slots(self) -> dict[str, Any]:
        return self._tracker()["slots"]

    def answered_by(self) -> str | None:
        """The last scripted response's name, or None if open chat had the last word."""
        last = [event for event in self._tracker()["events"] if event["event"] == "bot"][-1]
        return last["metadata"].get("utter_action")

    def _tracker(self) -> dict[str, Any]:
        return self._call(f"/conversations/{self._sender}/tracker")

    def _call(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self._url + path, data, {"Content-Type": "application/json"}
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=_TURN_SECONDS) as response:
            return json.load(response)
