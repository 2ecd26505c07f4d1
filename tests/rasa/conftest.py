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
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pexpect
import psutil
import pytest

from benchmarks.rest_bot import Conversation, rest_server
from stylizer.shell.session import HOST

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
            self.server.requests.append((self.path, body))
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


@pytest.fixture(scope="session")
def running():
    """Runs a bot, by default the demo, against a stub. Yields the stub and the bot's port."""

    @contextmanager
    def run(bot=None, **variables):
        with Stub() as stub:
            threading.Thread(target=stub.serve_forever, daemon=True).start()
            variables |= {"STYLIZER_URL": f"http://{HOST}:{stub.server_port}"}
            with rest_server(bot, variables) as port:
                yield stub, port
            stub.shutdown()

    return run


@pytest.fixture(scope="module")
def rest_bot(running):
    with running() as found:
        yield found


@pytest.fixture
def stub(rest_bot):
    rest_bot[0].reset()
    return rest_bot[0]


@pytest.fixture
def chat(rest_bot, stub):
    return Conversation(rest_bot[1])
