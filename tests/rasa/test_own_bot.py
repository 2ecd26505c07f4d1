"""A user's bot after `stylizer connect`, and the faults that Rasa's users have reported."""

import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.rest_bot import Conversation
from stylizer.cli import main

ROOM = "Room 10[a] {x}"


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


@pytest.fixture(scope="module")
def rest_bot(running, tmp_path_factory):
    bot = shutil.copytree(
        Path(__file__).with_name("own_bot"), tmp_path_factory.mktemp("own") / "bot"
    )
    assert CliRunner().invoke(main, ["connect", str(bot), "--open-chat"]).exit_code == 0
    with running(bot, STYLIZER_PERSONA_REST="scholar", STYLIZER_PERSONA="robot") as found:
        yield found


def test_the_persona_is_the_slots_then_the_messages_then_the_channels(chat):
    for message in ("/greet", "/balance"):
        assert chat.say(message).startswith("<scholar>")
        assert chat.say(message, persona="cowboy").startswith("<cowboy>")
    chat.say("talk like a pirate")
    for message in ("/greet", "/balance"):
        assert chat.say(message, persona="cowboy").startswith("<pirate>")


def test_conditions_channels_and_retrieval_intents(chat):
    assert "<scholar> This is the hall, on REST." in chat.say("/tour")
    assert chat.say("dogs") == "<scholar> Pets are welcome."
    chat.append([slot("vip", True)])
    assert chat.say("/greet") == "<scholar> Welcome back."


def test_an_actions_raw_text_is_restyled_once_and_its_slot_values_are_kept(chat, stub):
    owed, terms, greeting = chat.send("/balance")
    assert owed["text"] == "<scholar> The blue room owes $12."
    assert owed["buttons"] == [{"title": "Pay", "payload": "/pay"}]
    assert (terms["text"], greeting["text"]) == ("Terms apply.", "<scholar> Hello.")
    assert stub.requests[0][1]["keep"] == ["blue room"]


@pytest.mark.parametrize(
    "fault",
    ["hang", (503, {"error": "Down."}), (200, b"\xff"), (200, {"text": "It is {free}."})],
    ids=str,
)
def test_a_failing_service_loses_no_turn_and_no_slot(chat, stub, fault):
    stub.fault = fault
    assert chat.say("/balance") == "The blue room owes $12.\nTerms apply.\nHello."
    assert chat.slots()["room"] == "blue room"


def test_a_hung_service_is_waited_for_once_a_turn_so_that_platforms_do_not_retry(chat, stub):
    stub.fault = "hang"
    assert len(chat.send("/tour")) == 3
    [(_, request)] = stub.requests
    assert request["deadline"] < 2


def test_a_long_conversation_sends_no_more_than_a_short_one(chat, stub):
    said = {"event": "user", "text": "la " * 600, "parse_data": {"intent": {"name": "greet"}}}
    answered = {"event": "bot", "text": "di " * 600}
    turn = [
        said,
        {"event": "action", "name": "utter_greet"},
        answered,
        {"event": "action", "name": "action_listen"},
    ]
    chat.append(turn * 700)
    assert chat.say("/greet") == "<scholar> Hello."
    assert chat.say("tell me a joke") == "<scholar> A draft."
    assert max(len(json.dumps(body)) for _, body in stub.requests) < 20_000


def test_awkward_slot_values_braces_and_custom_payloads(chat):
    chat.append([slot("room", ROOM)])
    assert chat.say("/room") == f"<scholar> Your room is {ROOM}."
    messages = {key: value for message in chat.send("/menu") for key, value in message.items()}
    assert messages["text"] == f'<scholar> Send {{"dish": {{"name": "{ROOM}"}}}} or :-}} to order.'
    payloads = ['/menu{"dish": {"name": "soup"}}', f'/menu{{"room": "{ROOM}"}}']
    assert [button["payload"] for button in messages["buttons"]] == payloads
    assert messages["image"] == f"https://example.com/{ROOM}.png"
    assert messages["custom"] == {
        "price": 5,
        "offer": None,
        "rows": [1, None, ROOM, {"open": True}],
    }


def test_a_slow_synchronous_action_holds_up_nobody_else(chat, rest_bot, tmp_path):
    flag = tmp_path / "waiting"
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(Conversation(rest_bot[1]).say, "/wait", flag=str(flag))
        while not flag.exists() and not slow.done():
            time.sleep(0.05)
        try:
            assert "owes" in chat.say("/balance")
            assert not slow.done()
        finally:
            flag.unlink()
        assert slow.result() == "<scholar> Done."


def test_core_fallback_reaches_open_chat(chat):
    assert chat.say("xyzzy") == "<scholar> A draft."
    assert chat.say("/greet") == "<scholar> Hello."


def test_a_new_bot_chats_in_the_shell_and_its_folder_is_left_alone(launcher, tmp_path):
    subprocess.run([*launcher.command, "init", tmp_path / "bot"], check=True)
    before = sorted(tmp_path.rglob("*"))
    chat = subprocess.run(
        [*launcher.command, "shell", tmp_path / "bot", "-p", "texter"],
        input="when are you open?\ntalk like a pirate\n",
        env=launcher.variables,
        capture_output=True,
        text=True,
        timeout=1200,
    )
    assert "9 am" in chat.stdout, chat.stderr
    assert "We are open" not in chat.stdout
    assert chat.stdout.count("pirate") == 3  # In the welcome, the request and its answer.
    assert sorted(tmp_path.rglob("*")) == before
