"""The service's tokens, queue, monitoring and admin routes, and replicas on PostgreSQL."""

import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from openapi_spec_validator import validate

from stylizer import Settings, Stylizer
from stylizer.cli import main
from stylizer.service.access import Tokens

TOKENS = Tokens("the-token-of-a-bot", "the-token-of-an-admin")
READY = {"persona": "pirate", "text": "Your table is ready."}
ROOT = Path(__file__).parents[1]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture(scope="module")
def call(stylizer, serving):
    with serving(stylizer, TOKENS) as served:
        yield served


def test_each_route_needs_its_token(call):
    description = call("GET", "/openapi.json")[1]
    validate(description)
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            place = method.upper(), path.replace("{name}", "nobody")
            refused = [call(*place, **bearer(token))[0] == 401 for token in ("é", TOKENS.user)]
            level = [*(operation["security"] or [{"anyone": []}])[0]]
            assert refused == [level != ["anyone"], level == ["admin"]], place
            assert (level == ["admin"]) == ("{name}" in path)


def test_with_no_admin_token_nothing_can_be_changed(stylizer, serving):
    with serving(stylizer) as served:
        status, body = served("DELETE", "/v1/personas/pirate")
    assert (status, "STYLIZER_ADMIN_TOKEN" in body["error"]) == (403, True)


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://a.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_sites_page_is_refused_even_with_a_token(call, headers):
    assert call("POST", "/v1/rewrite", READY, **headers)[0] == 403
    assert call("POST", "/v1/rewrite", READY, Origin=call.url)[0] == 200


def test_it_will_not_listen_beyond_loopback_without_a_good_token(monkeypatch):
    arguments = ["serve", "--host", "0.0.0.0", "--port", "0"]
    assert "Set STYLIZER_TOKEN" in CliRunner().invoke(main, arguments).stderr
    monkeypatch.setenv("STYLIZER_TOKEN", "short")
    assert "16 characters" in CliRunner().invoke(main, arguments).stderr
    monkeypatch.setenv("STYLIZER_ADMIN_TOKEN", "short")
    assert "must differ" in CliRunner().invoke(main, arguments).stderr


def test_a_persona_from_upload_to_delete(call):
    own, table = "/v1/personas/salt", b"who;text\nAnn;Arr, the tide is out.\nBo;Hello there, you.\n"
    status, asked = call("POST", f"{own}?filename=a.csv", table)
    assert (status, asked["option"], asked["choices"]) == (400, "speaker", ["Ann", "Bo"])
    assert call("POST", f"{own}?filename=a.csv&speaker=Ann", table)[1]["persona"]["examples"] == 1
    assert call("POST", own, ["Again."])[0] == 409
    rows = call("PUT", own, {"examples": ["Ahoy, matey!"]}, Accept="application/x-ndjson")[1]
    *progress, last = map(json.loads, rows.splitlines())
    assert (bool(progress[0]["progress"]), last["result"]["persona"]["version"]) == (True, 2)

    call("PATCH", f"{own}/examples", {"add": ["Avast, ye dog."]})
    assert call("GET", f"{own}/examples?search=AVAST")[1] == {
        "total": 1,
        "examples": ["Avast, ye dog."],
    }
    assert call("GET", f"{own}/diff?old=2")[1]["added"] == ["Avast, ye dog."]
    call("PATCH", f"{own}/voice", {"off": ["matey"]})
    call("PATCH", f"{own}/settings", {"strength": 0.5})
    assert call("PATCH", f"{own}/settings", {"method": "stylefusion"})[1]["strength"] == 0.5
    assert {"name": "matey", "kind": "address", "on": False} in call("GET", own)[1]["voice"][
        "traits"
    ]
    file = call("GET", f"{own}/file")[1]
    assert call("POST", f"{own}/rollback", {"version": 1})[1]["examples"] == 1
    assert call("PUT", own, file)[1]["persona"]["examples"] == 2
    assert len(call("GET", f"{own}/history")[1]["versions"]) == 6
    assert call("PUT", own, b"Hi", **{"Content-Length": str(10**10)})[0] == 413
    assert (call("DELETE", own)[0], call("GET", own)[0]) == (200, 404)


def test_a_full_queue_or_a_missed_deadline_gives_the_draft(serving, monkeypatch):
    stylizer, entered, release = (
        Stylizer(Settings(workers=1, queue=0)),
        threading.Event(),
        threading.Event(),
    )
    monkeypatch.setattr(stylizer.turns, "rewritten", lambda *_: (entered.set(), release.wait()))
    with serving(stylizer) as served:
        late = served("POST", "/v1/rewrite", READY | {"deadline": 0.5})[1]
        entered.wait()
        busy = served("POST", "/v1/rewrite", READY)[1]
        assert served("GET", "/health")[0] == 200
        metrics = served("GET", "/metrics")[1].decode()
        release.set()
    assert late["text"] == busy["text"] == READY["text"]
    for reason in ("out of time", "the service is busy"):
        assert f'stylizer_fallbacks_total{{reason="{reason}"}} 1.0' in metrics
    assert 'stylizer_request_seconds_count{route="POST /v1/rewrite",status="200"} 2.0' in metrics


def test_the_cache_gives_only_what_the_same_request_would_get_afresh(stylizer):
    recents = [], ["Ahoy, matey, me hearty! Alice, yer code be 1234."], ["Arr, shipmate."]
    for recent in recents * 2:
        cached = stylizer.rewrite(READY["text"], "pirate", recent=recent).text
        assert cached == stylizer.explain(READY["text"], "pirate", recent=recent).text
        assert "Alice" not in cached


def test_replicas_see_each_swap_whole_and_outlast_the_database(postgres, serving):
    settings = Settings(database=postgres.new_database())
    first, second = Stylizer(settings), Stylizer(settings)
    corpora = [first.personas.examples(name) for name in ("texter", "elizabethan")]
    asked = {"persona": "live", "text": "Hello, how are you?\n\nYour table is ready."}
    expected = [first.rewrite(asked["text"], name).text for name in ("texter", "elizabethan")]
    first.personas.add("live", corpora[0])
    swapping = threading.Event()

    def traffic(served):
        said = set()
        while swapping.is_set():
            said.add(served("POST", "/v1/rewrite", asked)[1]["text"])
        return said

    with serving(first) as a, serving(second) as b, ThreadPoolExecutor(2) as pool:
        swapping.set()
        heard = pool.map(traffic, (a, b))
        try:
            for turn in range(1, 12):
                first.personas.replace("live", corpora[turn % 2])
                assert {x("POST", "/v1/rewrite", asked)[1]["text"] for x in (a, b)} == {
                    expected[turn % 2]
                }
        finally:
            swapping.clear()
        assert set().union(*heard) <= {*expected}

        postgres.stop()
        try:
            assert b("GET", "/ready")[0] == 503
            assert b("POST", "/v1/rewrite", asked | {"text": "Thank you."})[1]["styled"]
        finally:
            postgres.start()
        assert b("GET", "/ready")[0] == 200


def test_it_finishes_its_requests_when_stopped_and_logs_no_text_or_token(serving, stylizer):
    variables = os.environ | {"STYLIZER_TOKEN": TOKENS.user}
    command = [sys.executable, "-m", "stylizer", "serve", "--port", "0"]
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as server:
        with serving(stylizer) as call, ThreadPoolExecutor(1) as pool:
            call.url = next(line for line in server.stderr if "http://" in line).split()[-1]
            call.token = TOKENS.user
            call("POST", "/v1/rewrite?secret", {"persona": "secret", "text": "secret"})
            long = pool.submit(call, "POST", "/v1/rewrite", {"text": "Your secret is safe. " * 60})
            while b"stylizer_queue 1.0" not in call("GET", "/metrics")[1] and not long.done():
                pass
            server.send_signal(signal.SIGTERM)
            assert long.result()[0] == 200
        log = server.stderr.read()
    assert server.returncode == 0
    assert [json.loads(line)["status"] for line in log.splitlines()] == [404, 200]
    assert "secret" not in log
    assert TOKENS.user not in log


def test_the_compose_file_fits_the_product():
    folder = ROOT / "configs" / "deploy"
    services = yaml.safe_load((folder / "compose.yaml").read_text())["services"]
    own = services["stylizer"]
    assert (folder / own["build"]["context"] / own["build"]["dockerfile"]).is_file()
    command = json.loads((ROOT / "Dockerfile").read_text().rpartition("\nCMD ")[2])
    options = main.commands[command[0]].make_context("serve", command[1:]).params
    for name in ("rasa", "actions"):
        assert services[name]["environment"]["STYLIZER_URL"] == f"http://stylizer:{options['port']}"
        assert "STYLIZER_ADMIN_TOKEN" not in services[name]["environment"]
    assert services["rasa"]["environment"]["RASA_TELEMETRY_ENABLED"] == "false"
    assert all(
        port.startswith("127.0.0.1:") for x in services.values() for port in x.get("ports", ())
    )
