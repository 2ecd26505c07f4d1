"""What a candidate is worth: the marks that a reader is expected to give it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stylizer.methods.reading import Reading
from stylizer.models import Floats
from stylizer.models.classifier import sigmoid
from stylizer.voice.offers import Edit

# Set from a logistic fit to marked finalists that neither model had seen. A row each for sense, a
# touch of the voice and its being unmistakable. The columns weigh the critic's log-odds, the
# scorecard's, the reply's log-probability, its mean for a token, and 1.
_BLEND = np.array(
    [[0.75, 0.65, 0.026, 0.26, 0.4], [0.2, 0.75, 0.02, 0, 0.3], [0.2, 0.7, 0.02, 0, 0.3]]
)

_TOUCH = 0.55
_VIVID = 1.65
_FAULT = 1.5
_HARM = 4.0
_SURPRISE = 0.005  # The hazard of each nat.
_CROWDING = 0.04  # The hazard of each pair of asides.
_BODY = 0.04  # For each rewording, as a mark stuck on every reply is no voice.
_FAVOUR = 0.4
_EDIT_COST = 0.865  # At a strength of 0. Near full strength an edit earns something instead.
_DIAL = 1.2


class Appraisal(NamedTuple):
    """Chances, from 0 to 1."""

    meaning: float
    sense: float
    touch: float
    vivid: float

    @classmethod
    def of(cls, reading: Reading, scorecard: Floats) -> "Appraisal":
        """Of a finished reply."""
        shared = np.tile([reading.log_prob, np.log(reading.relevance), 1], (3, 1))
        odds = (_BLEND * np.column_stack([reading.verdict.log_odds(), scorecard, shared])).sum(1)
        return cls(float(np.exp(-reading.verdict.harm)), *sigmoid(odds).tolist())

    @classmethod
    def guessed(cls, scorecard: Floats) -> "Appraisal":
        """Before the model has read it."""
        return cls(1, *sigmoid(scorecard).tolist())

    @property
    def voice(self) -> float:
        """The expected mark for voice, halved."""
        return (self.touch + self.vivid) / 2


def worth(found: Appraisal, edits: Sequence[Edit], strength: float) -> float:
    gain = found.sense * (_TOUCH * found.touch + _VIVID * found.vivid)
    risk = _FAULT * (1 - found.sense) + _HARM * (1 - found.meaning)
    return gain - risk + _leaning(edits, strength)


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
        gain += 0.1 * verdict.vivid + 0.2 * min(verdict.touch, 1.5)
        risk += verdict.fault / 2 + verdict.harm - _SURPRISE * reading.log_prob
    return Prospect(float(gain) + _leaning(edits, strength), float(risk))


def _leaning(edits: Sequence[Edit], strength: float) -> float:
    """Toward what is fresh, guided or reworded, and toward few edits if the strength is low."""
    favour = _FAVOUR * sum(edit.favour - 1 for edit in edits)
    body = _BODY * min(sum(bool(edit.old) for edit in edits), 3)
    return favour + body - (_EDIT_COST - _DIAL * strength) * len(edits)
