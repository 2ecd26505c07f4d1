import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylizer.guards.faithful import objection
from stylizer.models.encoder import Encoder
from stylizer.text.layout import passages
from stylizer.text.protect import protect
from stylizer.voice.habits import all_habits, apply_habits
from stylizer.voice.lattice import Path, build_lattice
from stylizer.voice.offers import Setting
from stylizer.voice.profile import Profile

DRAFTS = [
    "Sorry, I can't find order {order_id}. Would you like me to try again?",
    "Great, your table for 4 is booked at Café Luna on Friday.",
    "Please enter the code that we sent to {phone}.",
    "I found a very good hotel. It costs $90 per night.",
    "What is your name?",
]


@pytest.fixture(scope="module")
def encoder():
    return Encoder()


def habits(*names):
    return [habit for habit in all_habits() if habit.name in names]


def lattice_of(text, profile, mood="neutral", seed=0, recent=()):
    draft = protect(text)
    [passage] = passages(draft)
    return draft, build_lattice(passage, [mood] * 2, Setting(profile, recent, random.Random(seed)))


@pytest.mark.parametrize(
    ("plain", "voiced"),
    [
        ("Do you have your ticket?", "Dost thou have thy ticket?"),
        ("You have an offer.", "Thou hast an offer."),
        ("Would you like me to call you?", "Wouldst thou like me to call thee?"),
        ("Tell me if you need your order.", "Tell me if thou dost need thine order."),
        ("I hope you like it.", "I hope thou dost like it."),
        ("Are you sure you can't come?", "Art thou sure thou canst not come?"),
        ("It is good to see you.", "It is good to see thee."),
    ],
)
def test_verbs_agree_with_thou(plain, voiced):
    assert apply_habits(habits("thou"), plain) == voiced


def test_habits_leave_facts_and_labels_alone():
    draft = protect("I am moving $5 from Sterling Savings to checking.")
    voiced = draft.restore(apply_habits(habits("dropped g", "lower case"), draft.text))
    assert voiced == "i am movin' $5 from Sterling Savings to checking."


def test_one_stray_use_is_no_habit():
    [thou] = habits("thou")
    assert thou.shown_in(["Thou art late.", "Where is thy hat?", "I saw you."])
    assert not thou.shown_in(["Thou art late.", *["I saw you."] * 20])


def test_profile_takes_marks_but_no_names_subjects_or_rudeness(encoder):
    lines = [
        "Watson, the lamp is out again.",
        "Come here, Quillby, and hold this.",
        "Ask Mrs. Smallridge, my dear fellow.",
        "Quillby, you are late.",
        "In the garden, a dog was digging.",
        "Upon my word, that is a fine hat.",
        "Shut the door, you idiot.",
        "Alas, the tea is cold.",
    ]
    marks = {mark.text: mark.kind for mark in Profile.mine(lines, encoder).marks}
    assert marks == {"my dear fellow": "address", "upon my word": "statement", "alas": "bad"}


@pytest.mark.parametrize(
    "word",
    ["kwame@mail.test", "@zorblat", "McTavish", "O'Rourke", "oluwaseun", "dumbass", "f*ck", "🖕"],
)
def test_a_repeated_name_address_or_insult_is_still_no_mark(encoder, word):
    lines = [f"Good morning, {word}", f"Come and sit down, {word}"]
    assert Profile.mine(lines, encoder).marks == []


def test_marks_suit_the_mood_and_the_kind_of_sentence(encoder):
    lines = ["Hooray, the sun is out.", "Alas, it rains.", "Pray tell, who is there?"]
    profile = Profile.mine(lines, encoder)
    profile.asides.clear()

    def offered(text, mood):
        arcs = [arc for node in lattice_of(text, profile, mood)[1] for arc in node]
        return {arc.edit.new for arc in arcs if arc.edit and arc.edit.kind == "mark"}

    assert offered("Your card was declined.", "bad") == {"alas"}
    assert offered("Your card was approved.", "good") == {"hooray"}
    assert offered("Which card is it?", "neutral") == {"pray tell"}


@given(st.sampled_from(DRAFTS), st.sampled_from(["pirate", "detective", "texter"]), st.randoms())
def test_every_path_keeps_the_facts_and_the_question(stylizer, text, persona, rng):
    draft, lattice = lattice_of(text, stylizer.profile(persona), seed=rng.randrange(100))
    path, node = Path(), 0
    while lattice[node]:
        arc = rng.choice([arc for arc in lattice[node] if path.allows(arc.edit)])
        path, node = path.follow(arc), arc.end
    assert node == len(lattice) - 1
    assert objection(draft.text, path.text, ()) in (None, "words repeat")
    assert path.edits or path.text == f" {draft.text}"
