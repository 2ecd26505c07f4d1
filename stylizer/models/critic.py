"""The critic: the restyling model's own forecast of how a blind reader would mark a reply.

Each token of the reply gives four signs, which are summed. So a reply can be judged while it is
being written, in the pass that scores it, though the labels that taught it are of whole replies.
"""

from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

# Offsets that start each sum near its base rate.
_OFFSETS = -4.5, -6.5, -3.0
_VIVID_OFFSET = -2.0


class Verdict(NamedTuple):
    """Numbers when serving, tensors when training. Of a hazard h, exp(-h) is the chance of none."""

    fault: Any  # The hazard of garbling.
    harm: Any  # The hazard of a changed meaning.
    touch: Any  # The hazard of a clear touch of the voice.
    vivid: Any  # The log-odds that it is unmistakably the voice.

    @classmethod
    def of(cls, signs: Any, xp: ModuleType = np) -> "Verdict":
        """`signs` is [tokens, 4], and `xp` is numpy or torch."""
        hazards = (xp.log1p(xp.exp(signs[:, at] + by)).sum() for at, by in enumerate(_OFFSETS))
        return cls._make([*hazards, signs[:, 3].sum() / 2 + _VIVID_OFFSET])

    def log_odds(self) -> np.ndarray:
        """Of sense, of a touch of the voice, and of its being unmistakable."""
        fault, touch = np.log(np.expm1(np.clip([self.fault, self.touch], 1e-4, 9)))
        return np.array([-fault, touch, self.vivid])
