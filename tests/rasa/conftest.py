"""Real Rasa, driven two ways: `stylizer shell` on a terminal, and its REST channel.

The shell runs the real service. The REST bot talks to a stub that tests can make misbehave.
Both use the real cache folder, so that Rasa is installed and trained only once.
"""

import json
import os
import re
import sys
import threading
import time
import urllib.request
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pexpect
import psutil
import pytest

from stylizer.shell import provision
from stylizer.shell.processes import Children
from stylizer.shell.session import HOST, free_ports, responds
from stylizer.shell.workspace import create_workspace

START_SECONDS = 1200  # The first start installs Rasa and builds the models.
TURN_SECONDS = 120
ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Launcher:
    """Runs `stylizer` in a home of its own, which also marks every process that it starts."""

    def __init__(self, home):
        self.home = home
        self.command = [sys.executable, "-m", "stylizer"]
        self.variables = os.environ | {
            "STYLIZER_HOME": str(home),
            "PROMPT_TOOLKIT_NO_CPR": "1",
            "TERM": "xterm",
        }

    def processes(self, word=""):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                ours = process.environ().get("STYLIZER_HOME") == str(self.home)
                if ours and any(word in part for part in process.cmdline()):
                    found.append(process)
        return found

    def shell(self):
        return Shell(self)

    def wait_until(self, condition, seconds=START_SECONDS):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, [each.cmdline() for each in self.processes()]
            time.sleep(0.1)

    def clean_up(self):
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()


class Shell:
    """`stylizer shell` on a terminal. Each method returns what the bot said, menus included."""

    def __init__(self, launcher):
        program, *arguments = launcher.command
        self.terminal = pexpect.spawn(
            program,
            [*arguments, "shell"],
            env=launcher.variables,
            encoding="utf-8",
            dimensions=(50, 400),
            timeout=TURN_SECONDS,
        )
        ended = self.terminal.expect(["Bot loaded", pexpect.EOF], timeout=START_SECONDS)
        self.opening = ESCAPE_CODE.sub("", self.terminal.before)
        assert not ended, self.opening
        self._read()

    def say(self, text):
        return self._enter(text)

    def press(self, position):
        """Choose from a menu of buttons, counting from 1. The last entry leads to a text prompt."""
        return self._enter("\x1b[B" * (position - 1))

    def _enter(self, keys):
        self.terminal.send(keys + "\r")
        self.terminal.expect_exact("\x1b[?2004l")  # A prompt ends by leaving paste mode.
        return self._read()

    def _read(self):
        self.terminal.expect(["Your input ->", r"Type out your own message\.\.\."])
        return ESCAPE_CODE.sub("", self.terminal.before).replace("\r", "").strip()


@pytest.fixture(scope="class")
def launcher(tmp_path_factory):
    launcher = Launcher(tmp_path_factory.mktemp("home"))
    yield launcher
    launcher.clean_up()


class Stub(ThreadingHTTPServer):
    """Stands in for the service. It voices a text by putting `<persona>` before it."""

    def __init__(self):
        super().__init__((HOST, 0), StubHandler)
        self.reset()

    def reset(self):
        self.names = ["concierge", "cowboy", "pirate", "robot", "scholar"]
        self.draft = "A draft."
        self.fault = None  # A (status, body) to answer with instead, or "hang".
        self.requests = []

    def answer(self, path, body):
        self.requests.append((path, body))
        persona = body.get("persona", "concierge")
        if path == "/v1/personas":
            return 200, {"default": persona, "personas": [{"name": name} for name in self.names]}
        if persona not in self.names:
            return 404, {"error": "No such persona."}
        draft = body.get("text", self.draft)
        text = draft if body.get("strength") == 0 else f"<{persona}> {draft}"
        return 200, {"text": text, "draft": draft}


class StubHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if self.server.fault == "hang":
            self.rfile.read()  # Until the caller gives up.
            return
        status, answer = self.server.fault or self.server.answer(self.path, body)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Conversation:
    def __init__(self, port):
        self.url = f"http://{HOST}:{port}"
        self.sender = uuid.uuid4().hex

    def send(self, text):
        body = {"sender": self.sender, "message": text}
        return self._call("/webhooks/rest/webhook", json.dumps(body).encode())

    def say(self, text):
        return "\n".join(message["text"] for message in self.send(text))

    def slots(self):
        return self._tracker()["slots"]

    def answered_by(self):
        """The last scripted response's name, or None if open chat had the last word."""
        last = [event for event in self._tracker()["events"] if event["event"] == "bot"][-1]
        return last["metadata"].get("utter_action")

    def _tracker(self):
        return self._call(f"/conversations/{self.sender}/tracker")

    def _call(self, path, body=None):
        request = urllib.request.Request(self.url + path, body)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=TURN_SECONDS) as response:
            return json.load(response)


@pytest.fixture(scope="module")
def rest_bot():
    """Stock `rasa run` and `rasa run actions`. Yields the stub and the bot's port."""
    action_port, rasa_port = free_ports(2)
    folder = create_workspace(f"http://{HOST}:{action_port}/webhook")
    with Stub() as stub, Children(folder) as children:
        threading.Thread(target=stub.serve_forever, daemon=True).start()
        python = provision.rasa_python(children)
        model = provision.trained_model(python, folder / "bot", children)
        variables = provision.rasa_variables(folder) | {
            "STYLIZER_URL": f"http://{HOST}:{stub.server_port}",
            "STYLIZER_PERSONA": "",
        }
        run = [python.with_name("rasa"), "run"]
        actions = [*run, "actions", "--actions", "bot.pie_shop", "-p", str(action_port)]
        children.serve("action server", actions, cwd=folder, env=variables)
        children.wait("Starting the actions", lambda: responds(action_port))
        server = [*run, "-m", model, "-i", HOST, "-p", str(rasa_port), "--enable-api"]
        server += ["--connector", "rest"]
        children.serve("Rasa server", server, cwd=folder / "bot", env=variables)
        children.wait("Loading the bot", lambda: responds(rasa_port, "/"))
        yield stub, rasa_port
        stub.shutdown()


@pytest.fixture
def stub(rest_bot):
    rest_bot[0].reset()
    return rest_bot[0]


@pytest.fixture
def chat(rest_bot, stub):
    return Conversation(rest_bot[1])
