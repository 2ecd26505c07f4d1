import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from stylizer import Turn, UnavailableError
from stylizer.dialogue import Endpoint, draft_answer
from stylizer.service.app import create_app
from stylizer.settings import DialogueSettings

HELLO = [{"speaker": "user", "text": "What is your favorite color?"}]


@pytest.fixture
def call(stylizer):
    async def request(method, path, **options):
        async with TestClient(TestServer(create_app(stylizer))) as client:
            response = await client.request(method, path, **options)
            return response.status, await response.json()

    return lambda *args, **options: asyncio.run(request(*args, **options))


def test_health_and_personas(call):
    assert call("GET", "/health") == (200, {"status": "ok"})
    status, body = call("GET", "/v1/personas")
    assert (status, body["default"]) == (200, "concierge")
    assert {"name": "pirate", "examples": 64, "version": 1} in body["personas"]


def test_rewrite_gives_what_python_gives(call, stylizer):
    text = "Your order {order_id} is ready."
    status, body = call("POST", "/v1/rewrite", json={"persona": "pirate", "text": text})
    assert (status, body["styled"], body["reason"]) == (200, True, None)
    assert body["text"] == stylizer.rewrite(text, "pirate").text


def test_explain_adds_the_candidates(call):
    status, body = call("POST", "/v1/explain", json={"persona": "pirate", "text": "Hello there."})
    assert (status, body["passages"][0]["candidates"][0]["text"]) == (200, body["text"])


def test_reply_restyles_a_draft(call):
    status, body = call("POST", "/v1/reply", json={"persona": "pirate", "turns": HELLO})
    assert status == 200
    assert body["draft"] not in ("", body["text"])


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/v1/rewrite", {"json": {"persona": "nobody", "text": "Hi"}}, 404),
        ("/v1/reply", {"json": {"persona": "nobody", "turns": HELLO}}, 404),
        ("/v1/rewrite", {"json": {"text": 5}}, 400),
        ("/v1/rewrite", {"json": {"text": "secret", "strength": 7}}, 400),
        ("/v1/rewrite", {"json": {"text": "\ud800"}}, 400),
        ("/v1/rewrite", {"json": []}, 400),
        ("/v1/rewrite", {"data": b"secret"}, 400),
        ("/v1/rewrite", {"data": b" " * (2**20 + 1)}, 413),
        ("/v1/reply", {"json": {"turns": [{"speaker": "bot", "text": "Hi"}]}}, 400),
        ("/v1/rewrite", {"json": {"text": "Hi"}, "headers": {"Origin": "http://a.test"}}, 403),
        ("/v1/rewrite", {"json": {"text": "Hi"}, "headers": {"Host": "a.test"}}, 403),
        ("/v1/nothing", {}, 404),
    ],
)
def test_a_bad_request_gets_a_sentence_that_repeats_no_text(call, path, options, status):
    got, body = call("POST", path, **options)
    assert got == status
    assert body["error"].endswith(".")
    assert "secret" not in body["error"]


def ask_endpoint(respond, seen):
    async def completions(request):
        seen.append((request.headers.get("Authorization"), await request.json()))
        return respond()

    async def main():
        app = web.Application()
        app.add_routes([web.post("/v1/chat/completions", completions)])
        async with TestServer(app) as server:
            settings = DialogueSettings(
                url=str(server.make_url("/v1")), model="m", key_variable="K"
            )
            return await asyncio.to_thread(draft_answer, Endpoint(settings), [Turn(**HELLO[0])])

    return asyncio.run(main())


def saying(text):
    return lambda: web.json_response({"choices": [{"message": {"content": text}}]})


def test_an_openai_compatible_endpoint_drafts(monkeypatch):
    monkeypatch.setenv("K", "key")
    seen = []
    assert ask_endpoint(saying(" Blue. "), seen) == "Blue."
    [(authorization, body)] = seen
    assert (authorization, body["model"]) == ("Bearer key", "m")
    assert body["messages"][-1] == {"role": "user", "content": HELLO[0]["text"]}
    assert "idiot" not in ask_endpoint(saying("Blue, you idiot."), seen)


@pytest.mark.parametrize("respond", [lambda: web.Response(status=500), web.Response, saying(None)])
def test_a_broken_endpoint_is_reported(monkeypatch, respond):
    monkeypatch.setenv("K", "key")
    with pytest.raises(UnavailableError, match="dialogue endpoint"):
        ask_endpoint(respond, [])
