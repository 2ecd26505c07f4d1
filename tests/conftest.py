import asyncio
import json
import os
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager

import pytest
from aiohttp.test_utils import TestServer
from hypothesis import settings

from benchmarks.postgres import Postgres
from stylizer import Stylizer
from stylizer.service.app import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's store or settings."""
    for name in [name for name in os.environ if name.startswith("STYLIZER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("STYLIZER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def stylizer(tmp_path_factory):
    """The shipped models, over a store of the bundled personas."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STYLIZER_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("STYLIZER_DATABASE", raising=False)
        return Stylizer()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """Of a database with no tables."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.db"
    return request.getfixturevalue("postgres").new_database()


class Served:
    def __init__(self, url, token):
        self.url, self.token = url, token

    def __call__(self, method, path, body=None, **headers):
        """The status, and the body: parsed if it is JSON."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | headers
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()


@pytest.fixture(scope="session")
def serving():
    """Runs the application in a thread, on a real socket."""

    @contextmanager
    def serve(stylizer, tokens=None):
        loop = asyncio.new_event_loop()
        (thread := threading.Thread(target=loop.run_forever)).start()
        server = TestServer(create_app(stylizer, tokens))
        try:
            asyncio.run_coroutine_threadsafe(server.start_server(), loop).result()
            yield Served(f"http://127.0.0.1:{server.port}", tokens and tokens.admin)
        finally:
            asyncio.run_coroutine_threadsafe(server.close(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()

    return serve
