"""Faithful decoding: a beam search in which the model can only walk the lattice.

How many edits a passage can bear is not known until its end. So the beam holds the best beginning
for each of a few tempers, from bold to cautious, and the ranking chooses among their ends.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from stylizer.methods.reading import Reading
from stylizer.methods.worth import Prospect, prospect
from stylizer.voice.lattice import Path, path_with
from stylizer.voice.offers import Arc

_CAUTIONS = 2.2, 6.0, 1.0  # What each temper makes of risk.
_BEAM = 3
_MOST_READ = 5  # Hypotheses that one pass of the model reads.
_FINALISTS = 4


class Hypothesis(NamedTuple):
    path: Path
    reading: Reading | None = None  # Of as much of it as the model has read.
    edits_read: int = 0


def decode_faithfully(
    lattice: list[list[Arc]],
    read: Callable[[Sequence[Path], bool], list[Reading]],
    guess: Callable[[Sequence[Path]], list[float]],
    strength: float,
    breadth: int = 1,
) -> list[tuple[Path, Reading]]:
    """The finalists. `read` is told whether paths are finished; `guess` is a cheap `worth`."""
    beam, most_read, finalists = (breadth * each for each in (_BEAM, _MOST_READ, _FINALISTS))

    def best(found: list[Hypothesis], most: int) -> list[Hypothesis]:
        prospects = [prospect(h.reading, h.path.edits, h.edits_read, strength) for h in found]
        return [found[at] for at in _by_turns(prospects, most)]

    # An edit is judged a token after its end, where a bad join shows. Between such nodes the
    # model does not run, so a copied span costs no steps.
    judged = {arc.end + 1 for arcs in lattice for arc in arcs if arc.edit}
    waiting: list[list[Hypothesis]] = [[] for _ in lattice]
    waiting[0].append(Hypothesis(Path()))
    for node, arcs in enumerate(lattice[:-1]):
        here = best(waiting[node], most_read)
        if node in judged and len(here) > beam + 1:
            paths = [each.path for each in here]
            readings = zip(paths, read(paths, False), strict=True)
            here = best([Hypothesis(p, reading, len(p.edits)) for p, reading in readings], beam)
        for each in here:
            for arc in arcs:
                if each.path.allows(arc.edit):
                    waiting[arc.end].append(each._replace(path=each.path.follow(arc)))
    ends = [each.path for each in best(waiting[-1], most_read)]
    found = {
        way.text: (value, way) for end in ends[:beam] for value, way in _trims(lattice, end, guess)
    }
    found |= {end.text: (value, end) for value, end in zip(guess(ends), ends, strict=True)}
    paths = [way for _, way in sorted(found.values(), key=lambda each: -each[0])[:finalists]]
    return [*zip(paths, read(paths, True), strict=True)]


def _trims(
    lattice: list[list[Arc]], path: Path, guess: Callable[[Sequence[Path]], list[float]]
) -> Iterator[tuple[float, Path]]:
    """Edits that are each safe can be too much together, so drops them one by one, worst first."""
    last = -math.inf
    while len(path.edits) > 1:
        shorter = [
            path_with(lattice, [e for e in path.edits if e is not out]) for out in path.edits
        ]
        ranked = sorted(zip(guess(shorter), shorter, strict=True), key=lambda each: -each[0])
        yield from ranked[:2]
        if ranked[0][0] < last:
            return
        last, path = ranked[0]


def _by_turns(prospects: list[Prospect], most: int) -> list[int]:
    """The indices of each temper's first choice, then of each one's second, and so on."""
    orders = [
        sorted(
            range(len(prospects)), key=lambda at: caution * prospects[at].risk - prospects[at].gain
        )
        for caution in _CAUTIONS
    ]
    return [*islice(dict.fromkeys(chain(*zip(*orders, strict=True))), most)]
