"""Which of the phrasebook's registers a set of lines is in."""

from collections.abc import Sequence

import numpy as np

from stylizer.models import Floats
from stylizer.models.classifier import probabilities, with_cues
from stylizer.text.words import tokens
from stylizer.voice.phrasebook import REGISTERS

GROUP = 8  # The classifier judges this many lines at a time.


def line_features(lines: Sequence[str], vectors: Floats) -> Floats:
    def cues(line: str) -> list[str]:
        keys = [token.key for token in tokens(line)]
        shape = [f"case {line[:1].isupper()} {line.isupper()}", f"length {min(len(keys) // 5, 5)}"]
        return [*keys, *(f"-{key[-3:]}" for key in keys if len(key) > 4), *shape]

    return with_cues(vectors, map(cues, lines), 4096)


def group_features(features: Floats) -> Floats:
    """[lines, features] -> [features]. The root lets a word that is used once still count."""
    mean = features.mean(0)
    return np.sign(mean) * np.sqrt(np.abs(mean))


def registers_of(lines: Sequence[str], vectors: Floats) -> dict[str, float]:
    """How well each register suits, from 0 to 1, where the best one counts as 1."""
    groups = np.array_split(line_features(lines, vectors), max(1, len(lines) // GROUP))
    features = np.stack([group_features(group) for group in groups])
    suits = probabilities("registers", features, exclusive=False).mean(0)
    return dict(zip(REGISTERS, (suits / suits.max()).tolist(), strict=True))
