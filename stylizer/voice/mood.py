"""Whether a draft is good or bad news, which decides the marks that suit it."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from stylizer.models import Floats
from stylizer.models.classifier import hashed, probabilities
from stylizer.text.words import is_negated, words

# `wary` is not surely bad enough for `alas`, but too near it for anything light-hearted.
Mood = Literal["good", "neutral", "wary", "bad"]
LABELS = "good", "neutral", "bad"


def mood_features(texts: Sequence[str], vectors: Floats) -> Floats:
    bags = np.stack([hashed(words(text), 2048) for text in texts])
    return np.hstack([8 * vectors, bags])


def mood_of(text: str, vector: Floats) -> Mood:
    good, _, bad = probabilities("mood", mood_features([text], vector[None]), exclusive=True)[0]
    if bad > 0.7:
        return "bad"
    if bad > 0.25 or (is_negated(text) and good < 0.7):
        return "wary"
    return "good" if good > 0.6 and not text.endswith("?") else "neutral"
