"""Faithful decoding: a beam search in which the model can only walk the lattice.

How many edits a passage can bear is not known until its end. So the beam holds the best beginning
for each of a few tempers, from bold to cautious, and the ranking chooses among their ends.
"""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from typing import NamedTuple

from stylizer.methods.reading import Reading
from stylizer.methods.worth import Prospect, prospect
from stylizer.voice.lattice import Path
from stylizer.voice.offers import Arc

_CAUTIONS = 3.0, 8.0, 1.5  # What each temper makes of risk.
_BEAM = 3
_MOST_READ = 7  # Hypotheses that one pass of the model reads.
_FINALISTS = 8


class Hypothesis(NamedTuple):
    path: Path
    reading: Reading | None = None  # Of as much of it as the model has read.
    edits_read: int = 0


def decode_faithfully(
    lattice: list[list[Arc]],
    read: Callable[[Sequence[Path], bool], list[Reading]],
    strength: float,
) -> list[tuple[Path, Reading]]:
    """The finalists. `read` is told whether the paths are finished."""

    def best(found: list[Hypothesis], most: int) -> list[Hypothesis]:
        prospects = [prospect(h.reading, h.path.edits, h.edits_read, strength) for h in found]
        return [found[at] for at in _by_turns(prospects, most)]

    # An edit is judged a token after its end, where a bad join shows. Between such nodes the
    # model does not run, so a copied span costs no steps.
    judged = {arc.end + 1 for arcs in lattice for arc in arcs if arc.edit}
    waiting: list[list[Hypothesis]] = [[] for _ in lattice]
    waiting[0].append(Hypothesis(Path()))
    for node, arcs in enumerate(lattice[:-1]):
        here = best(waiting[node], _MOST_READ)
        if node in judged and len(here) > _BEAM + 1:
            paths = [each.path for each in here]
            readings = zip(paths, read(paths, False), strict=True)
            here = best([Hypothesis(p, reading, len(p.edits)) for p, reading in readings], _BEAM)
        for each in here:
            for arc in arcs:
                if each.path.allows(arc.edit):
                    waiting[arc.end].append(each._replace(path=each.path.follow(arc)))
    paths = [each.path for each in best(waiting[-1], _FINALISTS)]
    return [*zip(paths, read(paths, True), strict=True)]


def _by_turns(prospects: list[Prospect], most: int) -> list[int]:
    """The indices of each temper's first choice, then of each one's second, and so on."""
    orders = [
        sorted(
            range(len(prospects)), key=lambda at: caution * prospects[at].risk - prospects[at].gain
        )
        for caution in _CAUTIONS
    ]
    return [*islice(dict.fromkeys(chain(*zip(*orders, strict=True))), most)]
