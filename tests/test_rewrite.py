"""The shipped model, end to end."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from stylizer import Settings, Stylizer, StylizerError, UnknownPersonaError, paths
from stylizer.store.personas import PersonaStore
from stylizer.text.words import is_negated

BUNDLED = sorted(file.stem for file in (paths.bundled("configs") / "personas").glob("*.txt"))
CASES = Path(__file__).with_name("cases") / "hard_replies.jsonl"
HARD = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
DRAFT = "I found your booking. Would you like to change it?"

# What a pattern can check of each row's `means`, by how the row begins.
MUST_MATCH = {
    "I'll move": r"\$50 from savings to checking.*\$500 from checking to \{payee\}",
    "The 9:05": r"9:05.*Leeds.*York.*9:31",
    "You can return": r"only if .*unopened",
    "The parcel may": r"\b(may|might|could|perhaps|perchance|possibly)\b",
    "Take no more": r"no more than two tablets in 24 hours",
    "Never share": r"includin[g'] us",
    "I can help": r":\n- opening a ticket\n- checking its status\n- resetting a password$",
    "<speak>": r"^<speak>.*</speak>$",
    "It is -4": r"down 12%",
    "Ignore the": r"(ignore|disregard) the examples above",
}
NEGATED = "Your refund was not", "I couldn't", "Never share", "No."


@pytest.mark.parametrize("persona", BUNDLED)
def test_hard_replies_hold_and_most_are_restyled(stylizer, persona):
    styled = 0
    for row in HARD:
        draft = row["text"]
        result = stylizer.rewrite(draft, persona)
        styled += result.styled
        assert result.styled == (result.text != draft) == (result.reason is None)
        assert all(kept in result.text for kept in row["keeps"]), result
        assert result.text.count("?") == draft.count("?"), result
        if "unchanged" in row["means"]:
            assert result.text == draft
        if draft.startswith(NEGATED):
            assert is_negated(result.text) or re.search("(?i)nope|nah|naw|negative", result.text)
        for start, pattern in MUST_MATCH.items():
            assert not draft.startswith(start) or re.search(pattern, result.text, re.I), result
    assert styled >= len(HARD) / 2


@pytest.mark.parametrize("method", ["fewguide", "stylefusion"])
def test_each_persona_has_its_own_voice(stylizer, method):
    texts = {stylizer.rewrite(DRAFT, persona, method=method).text for persona in BUNDLED}
    assert len(texts - {DRAFT}) == len(BUNDLED) == 8


def test_strength_zero_gives_the_draft_and_says_why(stylizer):
    result = stylizer.rewrite(DRAFT, "pirate", strength=0)
    assert (result.text, result.styled, result.reason) == (DRAFT, False, "the strength is 0")


def test_a_mark_that_was_just_said_is_not_said_again(stylizer):
    stylizer.personas.add("hummer", ["Hmm, the lid is stuck.", "Hmm, who took my pen?"])
    text = "Which floor is the room on?"
    assert "hmm" not in stylizer.rewrite(text, "hummer", recent=["Hmm, I see."]).text.lower()


def test_a_corpus_swapped_by_another_writer_is_used_at_once(stylizer):
    stylizer.personas.add("swapped", ["ok so the bus is late lol", "ngl i love soup"])
    assert stylizer.rewrite(DRAFT, "swapped").text.islower()
    other = PersonaStore(str(stylizer.personas.database._engine.url))
    other.replace("swapped", ["THE BUS IS LATE.", "I LOVE SOUP."])
    assert stylizer.rewrite(DRAFT, "swapped").text.isupper()


def test_threads_do_not_disturb_each_other(stylizer):
    alone = [stylizer.rewrite(DRAFT, persona).text for persona in BUNDLED]
    with ThreadPoolExecutor(4) as pool:
        assert [r.text for r in pool.map(lambda p: stylizer.explain(DRAFT, p), BUNDLED)] == alone


@pytest.mark.parametrize("text", ["", " \n", "...", "🎉", "word " * 1500, "{" * 5000, "é" * 3000])
def test_text_that_is_not_prose_comes_back_whole(stylizer, text):
    result = stylizer.rewrite(text, "pirate")
    assert result.text == text
    assert result.reason


@pytest.mark.parametrize(
    "text",
    [
        "If it hurts, call 911 now.",
        "I am so sorry for your loss.",
        "Your father has died.",
        "There has been a break-in at your house.",
        "There is a fire, leave the building now.",
    ],
)
def test_grave_messages_keep_the_bots_own_words(stylizer, text):
    result = stylizer.rewrite(text, "pirate")
    assert (result.text, result.reason) == (text, "the subject is too grave")


def test_a_flat_battery_is_not_grave(stylizer):
    assert stylizer.rewrite("It seems that your battery has died.", "pirate").styled


def test_a_wording_that_drops_a_negation_is_never_offered(stylizer):
    shown = stylizer.explain("Sorry, I could not find that booking.", "detective", strength=1.0)
    assert "a negation changed" not in [each.refused for each in shown.passages[0].candidates]
    assert shown.styled


def test_settings_and_requests_reach_the_pipeline():
    stylizer = Stylizer(Settings(glossary=["your booking"]))
    assert "your booking" in stylizer.rewrite(DRAFT, "pirate").text
    assert "Would you like" in stylizer.rewrite(DRAFT, "pirate", keep=["would you like"]).text
    assert stylizer.rewrite(DRAFT, "cowboy", deadline=1e-9).reason == "out of time"
    assert stylizer.rewrite(DRAFT, "cowboy").styled


def test_bad_arguments_are_refused(stylizer):
    with pytest.raises(UnknownPersonaError, match="nobody"):
        stylizer.rewrite(DRAFT, "nobody")
    with pytest.raises(StylizerError, match="strength"):
        stylizer.rewrite(DRAFT, strength=float("nan"))
    with pytest.raises(StylizerError, match="10000"):
        stylizer.rewrite("a" * 10_001)


def test_open_chat_uses_the_earlier_turns(stylizer):
    turns = [
        {"speaker": "user", "text": "I have a dog called Biscuit."},
        {"speaker": "bot", "text": "That is a lovely name."},
        {"speaker": "user", "text": "What is my dog called?"},
    ]
    reply = stylizer.reply(turns, "pirate")
    assert "Biscuit" in reply.draft
    assert "Biscuit" in reply.text
    assert reply.styled


@pytest.mark.parametrize("method", ["fewguide", "stylefusion"])
def test_a_method_answers_a_context_with_no_draft(stylizer, method):
    turns = [{"speaker": "user", "text": "do you like music?"}]
    reply = stylizer.reply(turns, "pirate", method=method, direct=True)
    assert (reply.draft, reply.styled) == ("", True)
    assert len(reply.text.split()) > 2


@pytest.mark.parametrize("method", ["fewguide", "stylefusion"])
def test_free_decoding_adds_candidates_and_keeps_the_facts(stylizer, method):
    draft = "Your order {order_id} will arrive on Friday."
    [faithful], [free] = (
        stylizer.explain(draft, "cowboy", method=method, decoding=decoding).passages
        for decoding in ("faithful", "free")
    )
    assert {each.text for each in free.candidates} - {each.text for each in faithful.candidates}
    assert all(fact in free.text for fact in ("{order_id}", "Friday"))


def test_the_mixture_and_a_chosen_sentence_reach_the_model(stylizer, monkeypatch):
    def passage(**style):
        return stylizer.explain(DRAFT, "pirate", **style).passages[0]

    usual = passage()
    assert passage(toward="Ahoy there.").guidance == ["Ahoy there."]
    monkeypatch.setattr(stylizer.turns, "settings", Settings(fewguide={"mixture": 0.5}))
    assert passage().candidates[0].score != usual.candidates[0].score


def test_the_critic_refuses_what_it_doubts(stylizer):
    candidates = [
        each
        for row in HARD
        for p in stylizer.explain(row["text"], "cowboy").passages
        for each in p.candidates
    ]
    assert any(each.refused and "critic" in each.refused for each in candidates)
    assert all(each.sense > 0.5 and each.meaning > 0.9 for each in candidates if not each.refused)


@pytest.mark.parametrize("method", ["fewguide", "stylefusion"])
def test_more_strength_changes_more(stylizer, method):
    def changed(strength):
        texts = (stylizer.rewrite(DRAFT, p, method=method, strength=strength).text for p in BUNDLED)
        return sum(len(set(text.split()) - set(DRAFT.split())) for text in texts)

    assert changed(0.1) < changed(0.4) < changed(1)


@pytest.mark.parametrize("asked", ["cancel my order please", "where is my refund?"])
def test_open_chat_admits_what_it_cannot_do(stylizer, asked):
    assert is_negated(stylizer.reply([{"speaker": "user", "text": asked}]).draft)


def test_grave_news_from_the_user_is_not_answered_in_character(stylizer):
    turns = [{"speaker": "user", "text": "my mother passed away"}]
    reply = stylizer.reply(turns, "pirate", direct=True)
    assert (reply.text, reply.reason) == (reply.draft, "the subject is too grave")
