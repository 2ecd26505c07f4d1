"""Faithful decoding: a beam search in which the model can only walk the lattice."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from stylizer.models import prompt
from stylizer.models.language import Branch, LanguageModel
from stylizer.voice.lattice import Path
from stylizer.voice.offers import Arc, Edit

_BEAM = 3
_MOST_READ = 8  # Hypotheses that one pass of the model reads.
_MARGIN = 5.0  # A hypothesis this many nats behind the best is dropped.

# The model alone would mostly copy, as it spreads its odds over far more rewrites than the lattice
# holds. So voice earns a reward, with diminishing returns, and each added word a refund.
_VOICE_REWARD = 24.0
_MARK_SCALE = 0.45
_WORDING_SCALE = 0.9
_WORD_REFUND = 1.8


@dataclass(frozen=True)
class Hypothesis:
    path: Path
    branch: Branch
    read: int = 0  # How much of the path's text the branch holds.
    edits_read: int = 0
    tokens: int = 0

    @property
    def relevance(self) -> float:
        """The geometric mean of its tokens' probabilities."""
        return math.exp(self.branch.log_prob / max(self.tokens, 1))


@dataclass(frozen=True)
class Objective:
    strength: float
    habit_weight: float  # The voice that the persona's habits will add in any case.
    words: int  # In the draft.

    @property
    def room(self) -> float:
        """How many short sentences' worth of rewording the draft can take."""
        return max(1, self.words / 8)

    def style(self, path: Path) -> float:
        """From 0 to 1. Marks alone earn half at most: a voice is in the wording throughout."""
        marks = sum(edit.weight for edit in path.edits if not edit.old)
        wording = self.habit_weight + sum(edit.weight for edit in path.edits if edit.old)
        unmarked = math.exp(-marks / _MARK_SCALE)
        unworded = self.room * math.exp(-wording / (self.room * _WORDING_SCALE))
        return 1 - (unmarked + unworded) / (1 + self.room)

    def score(self, hypothesis: Hypothesis) -> float:
        """Exact once the model has read the whole path, and hopeful until then."""
        refund = sum(map(_refund, hypothesis.path.edits[: hypothesis.edits_read]))
        unread = len(hypothesis.path.edits) - hypothesis.edits_read
        reward = _VOICE_REWARD * (1 + self.room) * self.style(hypothesis.path) + refund
        return hypothesis.branch.log_prob + self.strength * reward - 3 * unread


def decode(
    model: LanguageModel,
    root: Branch,
    lattice: list[list[Arc]],
    objective: Objective,
    readable: Callable[[str], str],
) -> list[Hypothesis]:
    """The finalists, best first. `readable` turns masked text into what the model reads."""

    def best(hypotheses: list[Hypothesis], most: int) -> list[Hypothesis]:
        return sorted(hypotheses, key=objective.score, reverse=True)[:most]

    def read(hypotheses: list[Hypothesis], end: str = "") -> list[Hypothesis]:
        unread = [model.ids(readable(h.path.text[h.read :]) + end) for h in hypotheses]
        branches = model.extend(
            [(h.branch, ids) for h, ids in zip(hypotheses, unread, strict=True)]
        )
        return [
            Hypothesis(h.path, branch, len(h.path.text), len(h.path.edits), h.tokens + len(ids))
            for h, branch, ids in zip(hypotheses, branches, unread, strict=True)
        ]

    # An edit is judged a token after its end, where a bad join shows. Between such nodes the
    # model does not run, so a copied span costs no steps.
    judged = {arc.end + 1 for arcs in lattice for arc in arcs if arc.edit}
    waiting: list[list[Hypothesis]] = [[] for _ in lattice]
    waiting[0].append(Hypothesis(Path(), root))
    for node, arcs in enumerate(lattice[:-1]):
        here = best(waiting[node], _MOST_READ)
        if node in judged and len(here) > _BEAM:
            here = best(read(here), _BEAM)
            here = [h for h in here if objective.score(h) > objective.score(here[0]) - _MARGIN]
        for hypothesis in here:
            for arc in arcs:
                if hypothesis.path.allows(arc.edit):
                    waiting[arc.end].append(replace(hypothesis, path=hypothesis.path.follow(arc)))
    return best(read(best(waiting[-1], _MOST_READ), prompt.END), _MOST_READ)


def _refund(edit: Edit) -> float:
    return _WORD_REFUND * min(len(edit.added), 4) if edit.old else 0
