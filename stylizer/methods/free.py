"""Free decoding, as in the papers: greedy and unconstrained. It knows nothing of the backbone."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from stylizer.models import Floats

Start = TypeVar("Start")


def decode_freely(
    next_tokens: Callable[[Sequence[tuple[Start, Sequence[int]]]], Sequence[Floats]],
    starts: Sequence[Start],
    is_finished: Callable[[list[int]], bool],
    most_tokens: int,
) -> list[list[int]]:
    """The tokens of one reply for each start. Finished replies leave the batch."""
    replies: list[tuple[Start, list[int]]] = [(start, []) for start in starts]
    going = replies
    while going:
        for (_, said), log_probs in zip(going, next_tokens(going), strict=True):
            said.append(_likeliest(log_probs, said))
        going = [row for row in going if not is_finished(row[1]) and len(row[1]) < most_tokens]
    return [said for _, said in replies]


def _likeliest(log_probs: Floats, said: list[int]) -> int:
    """No four tokens come twice: small models loop."""
    scores = log_probs.copy()
    scores[[token for at, token in enumerate(said[3:]) if said[at : at + 3] == said[-3:]]] = -np.inf
    return int(scores.argmax())
