"""The demo, the actions and the NLG class in real Rasa, with a stub for the service."""

from pathlib import Path

import pytest
import yaml

ROUTING = yaml.safe_load(Path(__file__).with_name("routing.yml").read_text(encoding="utf-8"))
DOWN = (503, {"error": "Down."})


@pytest.mark.parametrize(
    ("message", "expected"), [(each, name) for name, rows in ROUTING.items() for each in rows]
)
def test_routing(chat, stub, message, expected):
    stub.names += ["grandma", "night-porter", "cat", "hello_kitty"]
    chat.say(message)
    assert (chat.answered_by() or "open_chat") == expected


def test_templates_are_restyled_before_they_are_filled(chat, stub):
    chat.say("two cherry pies")
    (message,) = chat.send("my name is Ada Lovelace")
    assert message["text"].startswith("<concierge> I have 2 × cherry pie for Ada Lovelace.")
    _, request = stub.requests[-1]
    assert "{customer}" in request["text"]
    assert len(request["recent"]) == 1


def test_buttons_are_left_alone(chat):
    (message,) = chat.send("order a pie")
    assert message["text"] == "<concierge> Which pie would you like?"
    assert message["buttons"][1] == {"title": "Cherry", "payload": '/order_pie{"pie": "cherry"}'}
    assert "cherry pies" in chat.say(message["buttons"][1]["payload"])


def test_rephrase_false_is_honoured(chat, stub):
    assert chat.say("I have a nut allergy").startswith("All our pies contain")
    assert stub.requests == []


@pytest.mark.parametrize(
    "fault",
    [
        DOWN,
        "hang",
        (200, b"<html>"),
        (200, []),
        (200, {"text": None}),
        (200, {"text": " "}),
        (200, {"text": "It is free."}),
        (200, {"text": "It costs {prize}."}),
        (200, {"text": "It costs {price} :-}"}),
    ],
    ids=str,
)
def test_plain_words_when_the_service_misbehaves(chat, stub, fault):
    stub.fault = fault
    assert chat.say("how much is a pie?").startswith("Every pie costs £9,")


def test_open_chat_sends_a_few_turns_in_plain_words(chat, stub):
    for message in ("tell me a joke", "tell me a story", "/greet", "how much is a pie?"):
        chat.say(message)
    assert chat.say("why is the sky blue? " + "la " * 900) == "<concierge> A draft."
    turns = stub.requests[-1][1]["turns"]
    assert len(turns) == 6
    assert stub.requests[-1][1]["recent"][-1].startswith("<")
    assert (turns[-1]["speaker"], len(turns[-1]["text"])) == ("user", 2000)
    assert turns[-2]["text"].startswith("Every pie costs £9,")
    assert not any(turn["text"].startswith(("<", "/")) for turn in turns)


@pytest.mark.parametrize(
    "draft", ["Your order will arrive on Monday.", "We’re open until nine.", "That is $4.50."]
)
def test_a_draft_about_the_business_is_never_said(chat, stub, draft):
    stub.draft = draft
    assert draft not in chat.say("tell me a story")
    assert chat.answered_by() == "utter_ask_the_keeper"


def test_a_switch_is_confirmed_in_the_new_voice_and_lasts(chat):
    assert chat.say("talk like a pirate").startswith("<pirate>")
    assert chat.say("hello").startswith("<pirate>")
    assert chat.say("tell me a joke").startswith("<pirate>")
    assert "the pirate voice" in chat.say("list personas")


def test_an_unknown_persona_lists_the_choices_to_pick_from(chat):
    assert "concierge, cowboy, pirate" in chat.say("talk like a wizard")
    assert chat.slots()["persona"] is None
    assert chat.say("cowboy").startswith("<cowboy>")


def test_a_removed_persona_leaves_plain_words(chat, stub):
    chat.say("talk like a pirate")
    stub.names.remove("pirate")
    assert chat.say("tell me a joke") == "A draft."
    assert chat.say("what are your hours?").startswith("We are open")


def test_strength(chat, stub):
    assert "30%" in chat.say("strength 30%")
    assert stub.requests[-1][1]["strength"] == 0.3
    assert "0% to 100%" in chat.say("strength 300%")
    chat.say("tell me a joke")
    assert stub.requests[-1][1]["strength"] == 0.3
    assert chat.say("talk normally") == "Okay, I will talk normally from now on."
    assert chat.say("tell me a joke") == "A draft."
    assert chat.say("talk like a robot").startswith("<robot>")
    assert chat.slots()["persona_strength"] is None


@pytest.mark.parametrize("fault", [DOWN, (200, b"<html>"), (200, {"personas": 1})], ids=str)
def test_actions_without_the_service(chat, stub, fault):
    chat.say("talk like a pirate")
    before = chat.slots()
    stub.fault = fault
    for message in ("talk like a robot", "list personas", "tone it down"):
        assert "not available" in chat.say(message)
    assert "can't chat" in chat.say("tell me a joke")
    assert chat.slots() == before


def test_the_form_validates(chat):
    chat.say("order a pie")
    assert "do not have that pie" in chat.say("banana")
    chat.say("the apple one")
    for quantity in ("0", "13", "-2", "2.5", "two dozen", "lots"):
        assert "from 1 to 12" in chat.say(quantity), quantity
    chat.say("half a dozen")
    assert "letters only" in chat.say("Room 10[a] {x}")
    assert "6 × apple pie for Cherry." in chat.say("cherry")
    assert "6 × pecan pie" in chat.say("no, make it pecan")
    assert "3 × pecan pie" in chat.say("make it 3")
    assert "£27" in chat.say("yes")
    assert str(chat.slots()["order_number"]) in chat.say("is my order ready?")
    assert "Which pie" in chat.say("order a pie")


@pytest.mark.parametrize(
    "interjection",
    ["talk like a pirate", "strength 10%", "how much is a cherry pie?", "tell me a good joke"],
)
@pytest.mark.parametrize("answers", [0, 1, 2, 3])
def test_the_form_survives_an_interjection(chat, interjection, answers):
    script = ["apple", "2", "Ada", "yes"]
    for message in ["order a pie", *script[:answers]]:
        chat.say(message)
    question = chat.answered_by()
    first, _ = chat.send(interjection)
    assert "Sorry" not in first["text"]
    assert chat.answered_by() == question
    for message in script[answers:]:
        last = chat.say(message)
    assert "£18" in last
    assert "Ada" in last


@pytest.mark.parametrize(
    "messages",
    [
        ["order a pie", "/cancel"],
        ["one apple pie please", "never mind"],
        ["one apple pie please", "Ada", "no"],
    ],
)
def test_the_form_can_be_cancelled(chat, messages):
    for message in messages:
        chat.say(message)
    assert chat.answered_by() == "utter_order_cancelled"
    assert "no order in progress" in chat.say("cancel")
    assert "Which pie" in chat.say("order a pie")
