"""The small classifiers behind a voice profile: one hidden layer over a text's features."""

import zlib
from collections.abc import Iterable
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from stylizer.models import Floats
from stylizer.paths import WEIGHTS


def with_cues(vectors: Floats, cues: Iterable[Iterable[str]], size: int) -> Floats:
    """Each text's encoder vector, scaled to be heard beside its cues, hashed into `size` flags."""
    flags = np.zeros((len(vectors), size), np.float32)
    for row, own in zip(flags, cues, strict=True):
        row[[zlib.crc32(cue.encode()) % size for cue in own]] = 1
    return np.hstack([8 * vectors, flags])


def probabilities(name: str, features: Floats, *, exclusive: bool) -> Floats:
    """[..., features] -> [..., labels]. Exclusive labels sum to one."""
    weights = _weights(name)
    hidden = np.maximum(features @ weights["hidden.weight"].T + weights["hidden.bias"], 0)
    odds = np.exp(np.clip(hidden @ weights["out.weight"].T + weights["out.bias"], -30, 30))
    return odds / (odds.sum(-1, keepdims=True) if exclusive else 1 + odds)


def sigmoid(log_odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2


@cache
def _weights(name: str) -> dict[str, Floats]:
    saved = load_file(WEIGHTS / f"{name}.safetensors")
    return {key: value.astype(np.float32) for key, value in saved.items()}
