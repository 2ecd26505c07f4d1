"""Measures one system's replies in one style, with classifiers that ranked nothing."""

import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from stylizer.corpus.sources import read_lines
from stylizer.evaluation.diversity import distinct
from stylizer.evaluation.papers import measures
from stylizer.evaluation.papers.answers import Case
from stylizer.evaluation.papers.measures import Measure, Tokens, grams, keyword_shares, mean_of
from stylizer.gru.run import Run, classifier_data
from stylizer.gru.vocabulary import split

FINER = "formal", "emotional", "technical"
_LEVEL_LINES = 3000


def sentence_key(tokens: Tokens) -> str:
    return hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:12]


def finer_keywords(run: Run, labels: Path, sentences: Sequence[str]) -> dict[str, set[str]]:
    """`labels` gives the levels of some sentences, by their `sentence_key`.

    Corpora that hold none of those have no finer styles.
    """
    levels = dict(line.split() for line in read_lines(labels))
    found = {
        key: run.nameless(each)
        for each in sentences
        if (key := sentence_key(split(each))) in levels
    }
    return {
        name: measures.keywords([*found.values()], [int(levels[key][at]) for key in found])
        for at, name in enumerate(FINER if found else ())
    }


class Judge:
    def __init__(self, run: Run, style: str, finer: dict[str, set[str]]) -> None:
        self._scorer = run.scorer(f"judge-{style}")
        sides = classifier_data(run, f"judge-{style}")
        size = min(map(len, sides))
        styled, plain = ([*map(run.nameless, side[:size])] for side in sides)
        own = measures.keywords(styled + plain, [1] * size + [0] * size)
        # The levels that replies are compared with are of sentences that the judges have not seen.
        self.styled, self.plain = (side[:_LEVEL_LINES] for side in classifier_data(run, style))
        styled, plain = ([*map(split, side)] for side in (self.styled, self.plain))
        # The count metric is a share of the style's own, and each finer one of plain replies'.
        self._counts = {
            name: (words, keyword_shares(styled if name == "count" else plain, words).mean() or 1)
            for name, words in {"count": own, **finer}.items()
        }

    def style(self, replies: Sequence[str]) -> dict[str, Measure]:
        tokens, (neural, ngram) = [*map(split, replies)], self._scorer(replies)
        shares = {
            name: keyword_shares(tokens, w) / unit for name, (w, unit) in self._counts.items()
        }
        return {
            name: mean_of(x) for name, x in {"neural": neural, "ngram": ngram, **shares}.items()
        }

    def __call__(self, replies: Sequence[str], cases: Sequence[Case]) -> dict[str, Measure]:
        tokens = [*map(split, replies)]
        references = ([*map(split, case.references[1:])] for case in cases)
        bleu = np.array([*map(measures.bleu, tokens, references)])

        def different(n: int, rows: np.ndarray) -> float:
            return distinct(gram for row in rows for gram in grams(tokens[row], n))

        return {
            **self.style(replies),
            **{f"BLEU{n}": mean_of(each) for n, each in enumerate(bleu.T, 1)},
            "entropy4": lambda rows: measures.entropy([tokens[row] for row in rows], 4),
            **{f"distinct{n}": partial(different, n) for n in (1, 2)},
        }
