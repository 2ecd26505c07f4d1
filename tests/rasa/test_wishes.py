import pytest

from actions.wishes import wished_persona, wished_strength

NAMES = ["a", "old-pirate", "pirate", "r2_d2", "robot"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Talk like a PIRATE!", "pirate"),
        ("talk like pirates do", "pirate"),
        ("talk like an old pirate", "old-pirate"),
        ("be r2_d2", "r2_d2"),
        ('/switch_persona{"persona": "robot"}', "robot"),
        ("stop being a pirate and talk like a robot", "robot"),
        ("talk like a robot, not a pirate", "robot"),
        ("talk like robotnik", None),
    ],
)
def test_persona(text, name):
    assert wished_persona(text, NAMES) == name


@pytest.mark.parametrize(
    ("text", "current", "strength"),
    [
        ("strength 30%", None, 0.3),
        ("strength 1%", None, 0.01),
        ("strength 1", None, 1.0),
        ("strength .25", None, 0.25),
        ("strength 80", None, 0.8),
        ("strength 3 out of 10", None, 0.3),
        ("strength 150%", None, None),
        ("strength -5", None, None),
        ("strength", None, None),
        ("tone it down", 0.9, 0.6),
        ("tone it down", 0.2, 0.1),
        ("tone it down", 0.0, 0.0),
        ("ease off the accent", 0.5, 0.2),
        ("turn it up", 0.9, 1.0),
        ("lay it on thick", 0.1, 1.0),
        ("talk normally", 0.5, 0.0),
        ("back to normal", 0.5, 0.0),
    ],
)
def test_strength(text, current, strength):
    assert wished_strength(text, current) == strength
