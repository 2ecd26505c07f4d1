"""What a candidate is worth: the marks that a reader is expected to give it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stylizer.methods.reading import Reading
from stylizer.models import Floats
from stylizer.voice.offers import Edit

# For sense, a touch of the voice and its being unmistakable: the shares of the critic's log-odds
# and of the scorecard's, and a bias. They are a logistic fit to marked finalists that neither saw.
_BLEND = np.array([[0.55, 0.55, 0.0], [0.55, 0.55, 0.0], [0.55, 0.55, 0.0]])

_VIVID = 1.2  # Beside 1 for a touch of the voice.
_FAULT = 2.5
_HARM = 8.0
_FLUENCY = 0.004  # For each nat.
_CROWDING = 0.04  # The hazard of each pair of asides.
_FAVOUR = 0.4
_RESTRAINT = 0.9  # What an edit costs at a strength of 0.


class Appraisal(NamedTuple):
    """Chances, from 0 to 1."""

    meaning: float
    sense: float
    touch: float
    vivid: float

    @classmethod
    def of(cls, reading: Reading, scorecard: Floats) -> "Appraisal":
        """Of a finished reply."""
        own = reading.verdict.log_odds()
        odds = _BLEND[:, 0] * own + _BLEND[:, 1] * scorecard + _BLEND[:, 2]
        return cls(float(np.exp(-reading.verdict.harm)), *((1 + np.tanh(odds / 2)) / 2).tolist())

    @property
    def voice(self) -> float:
        """The expected mark for voice, halved."""
        return (self.touch + self.vivid) / 2


def worth(found: Appraisal, reading: Reading, edits: Sequence[Edit], strength: float) -> float:
    gain = found.sense * (found.touch + _VIVID * found.vivid)
    risk = _FAULT * (1 - found.sense) + _HARM * (1 - found.meaning)
    return gain - risk + _FLUENCY * reading.log_prob + _leaning(edits, strength)


class Prospect(NamedTuple):
    """Of an unfinished reply. Both are sums, so that beginnings can be compared."""

    gain: float
    risk: float


def prospect(
    reading: Reading | None, edits: Sequence[Edit], read: int, strength: float
) -> Prospect:
    """The critic and the scorecard share the say on the first `read` edits."""
    gain = sum(edit.weight * (0.5 if at < read else 1) for at, edit in enumerate(edits))
    risk = sum(edit.risk * (0.5 if at < read else 1) for at, edit in enumerate(edits))
    asides = sum(edit.is_flourish for edit in edits)
    risk += _CROWDING * asides * (asides - 1) / 2
    if reading:
        verdict = reading.verdict
        gain += 0.1 * verdict.vivid + 0.2 * min(verdict.touch, 1.5) + _FLUENCY * reading.log_prob
        risk += verdict.fault / 2 + verdict.harm * _HARM / _FAULT
    return Prospect(float(gain) + _leaning(edits, strength), float(risk))


def _leaning(edits: Sequence[Edit], strength: float) -> float:
    """Toward what is fresh or guided, and toward few edits if the strength is low."""
    favour = _FAVOUR * sum(edit.favour - 1 for edit in edits)
    return favour - _RESTRAINT * (1 - strength) ** 3 * len(edits)
