"""Whether a draft is good or bad news, which decides the marks that suit it."""

from collections.abc import Sequence
from typing import Literal

from stylizer.models import Floats
from stylizer.models.classifier import probabilities, with_cues
from stylizer.text.words import is_negated, words

# `wary` is not surely bad enough for `alas`, but too near it for anything light-hearted.
Mood = Literal["good", "neutral", "wary", "bad"]
LABELS = "good", "neutral", "bad"


def mood_features(texts: Sequence[str], vectors: Floats) -> Floats:
    return with_cues(vectors, map(words, texts), 2048)


def moods_of(sentences: Sequence[str], vectors: Floats) -> list[Mood]:
    """Bad news in one sentence makes its neighbours wary."""
    chances = probabilities("mood", mood_features(sentences, vectors), exclusive=True)
    moods = [
        _mood(text, good, bad) for text, (good, _, bad) in zip(sentences, chances, strict=True)
    ]
    if "bad" in moods or "wary" in moods:
        return [mood if mood == "bad" else "wary" for mood in moods]
    return moods


def _mood(text: str, good: float, bad: float) -> Mood:
    if bad > (0.7 if is_negated(text) else 0.9):
        return "bad"
    if bad > 0.25 or (is_negated(text) and good < 0.7):
        return "wary"
    return "good" if good > 0.7 and not text.endswith("?") else "neutral"
