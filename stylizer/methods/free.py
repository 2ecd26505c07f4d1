"""Free decoding, as in the papers: greedy and unconstrained. It knows nothing of the backbone."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from stylizer.models import Floats

Start = TypeVar("Start")

CHOICES = 4  # The likeliest tokens that a backbone offers at each step.


def decode_freely(
    next_tokens: Callable[[Sequence[tuple[Start, Sequence[int]]]], Sequence[list[int]]],
    starts: Sequence[Start],
    is_finished: Callable[[list[int]], bool],
    most_tokens: int,
) -> list[list[int]]:
    """The tokens of one reply for each start. Finished replies leave the batch.

    `next_tokens` gives, for each reply so far, its likeliest next tokens in order.
    """
    replies: list[tuple[Start, list[int]]] = [(start, []) for start in starts]
    going = replies
    while going:
        for (_, said), choices in zip(going, next_tokens(going), strict=True):
            said.append(_first_unlooped(choices, said))
        going = [row for row in going if not is_finished(row[1]) and len(row[1]) < most_tokens]
    return [said for _, said in replies]


def likeliest(log_probs: Floats) -> list[int]:
    best = np.argpartition(-log_probs, CHOICES)[:CHOICES]
    return best[np.argsort(-log_probs[best])].tolist()


def _first_unlooped(choices: list[int], said: list[int]) -> int:
    """No four tokens come twice: small models loop."""
    if choices[0] not in said:
        return choices[0]
    looping = {token for at, token in enumerate(said[3:]) if said[at : at + 3] == said[-3:]}
    return next((token for token in choices if token not in looping), choices[0])
