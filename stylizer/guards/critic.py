"""Refuses what the critic doubts."""

from stylizer.methods.worth import Appraisal

DOUBTS_MEANING = "the critic doubts its meaning"
_LEAST_SENSE = 0.66
_LEAST_MEANING = 0.95
_LEAST_FREE_MEANING = 0.985


def doubt(found: Appraisal, *, free: bool) -> str | None:
    if found.sense < _LEAST_SENSE:
        return "the critic finds it clumsy"
    if found.meaning < (_LEAST_FREE_MEANING if free else _LEAST_MEANING):
        return DOUBTS_MEANING
    return None
