"""StyleFusion's n-gram style scorer: logistic regression on which 1- to 4-grams a text holds."""

from collections.abc import Callable, Sequence

import numpy as np

from stylizer.models.classifier import sigmoid
from stylizer.text import lexicon
from stylizer.text.words import tokens

_LONGEST = 4
_STEPS = 40
_RATE = 3.0
_DECAY = 0.002


def _nameless(text: str) -> list[str]:
    return ["" if lexicon.is_name(token.key) else token.key for token in tokens(text)]


class NgramScorer:
    def __init__(
        self,
        styled: Sequence[str],
        plain: Sequence[str],
        split: Callable[[str], list[str]] = _nameless,
    ) -> None:
        """Both sides count the same, however few the styled lines are.

        `split` gives a text's tokens, with an empty one for each name.
        """
        self._split = split
        self._columns: dict[tuple[str, ...], int] = {}
        texts = [
            [self._columns.setdefault(gram, len(self._columns)) for gram in _grams(split(text))]
            for text in (*styled, *plain)
        ]
        rows = np.repeat(np.arange(len(texts)), [*map(len, texts)])
        columns = np.concatenate(texts)
        wanted = np.arange(len(texts)) < len(styled)
        share = np.where(wanted, 0.5 / len(styled), 0.5 / len(plain))
        self._weights = np.zeros(len(self._columns))
        for _ in range(_STEPS):
            error = share * (sigmoid(np.bincount(rows, self._weights[columns])) - wanted)
            self._weights -= _RATE * (np.bincount(columns, error[rows]) + _DECAY * self._weights)

    def __call__(self, text: str) -> float:
        known = [self._columns[gram] for gram in _grams(self._split(text)) if gram in self._columns]
        return float(sigmoid(self._weights[known].sum()))


def _grams(keys: list[str]) -> list[tuple[str, ...]]:
    """The empty n-gram is the bias. A name is no style, so none that holds one counts."""
    spans = ((at, at + n) for n in range(1, _LONGEST + 1) for at in range(len(keys) - n + 1))
    grams = (tuple(keys[start:end]) for start, end in spans)
    return [(), *dict.fromkeys(gram for gram in grams if all(gram))]
