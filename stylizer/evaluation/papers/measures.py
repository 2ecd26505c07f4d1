"""The papers' automatic measures. A sentence is a list of tokens."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from stylizer.text import lexicon

Tokens = Sequence[str]
Measure = Callable[[np.ndarray], float]  # Of the replies at these indices.

LONGEST_GRAM = 4
_KEYWORDS = 100
_LEAST_SENTENCES = 6
_HALVES = 100


def grams(tokens: Tokens, n: int) -> list[tuple[str, ...]]:
    return [tuple(tokens[at : at + n]) for at in range(len(tokens) - n + 1)]


def bleu_counts(reply: Tokens, references: Sequence[Tokens]) -> list[int]:
    """Its length, the closest reference's, then clipped matches and totals for each n."""
    closest = min(map(len, references), key=lambda length: (abs(length - len(reply)), length))
    counts = [len(reply), closest]
    for n in range(1, LONGEST_GRAM + 1):
        said, allowed = Counter(grams(reply, n)), Counter[tuple[str, ...]]()
        for reference in references:
            allowed |= Counter(grams(reference, n))
        counts += [(said & allowed).total(), said.total()]
    return counts


def bleu(counts: np.ndarray, n: int) -> float:
    """Papineni et al.'s, in per cent, over all the rows of `bleu_counts`."""
    length, closest, *rest = counts.sum(0).tolist()
    matches, totals = rest[: 2 * n : 2], rest[1 : 2 * n : 2]
    if not all(matches):
        return 0
    precision = fmean(math.log(hit / total) for hit, total in zip(matches, totals, strict=True))
    return 100 * math.exp(precision + min(0, 1 - closest / length))


def entropy(replies: Sequence[Tokens], n: int) -> float:
    """Of the replies' n-grams, in nats."""
    counts = Counter(gram for reply in replies for gram in grams(reply, n))
    total = counts.total()
    return -sum(count / total * math.log(count / total) for count in counts.values())


def keywords(sentences: Sequence[Tokens], levels: Sequence[float]) -> set[str]:
    """The count metric's: the words whose sentences have the highest mean level. No names."""
    seen, sums = Counter[str](), Counter[str]()
    for sentence, level in zip(sentences, levels, strict=True):
        seen.update(set(sentence))
        sums.update(dict.fromkeys(sentence, level))
    found = [w for w in seen if seen[w] >= _LEAST_SENTENCES and not lexicon.is_name(w)]
    return {*sorted(found, key=lambda w: (-sums[w] / seen[w], -seen[w], w))[:_KEYWORDS]}


def keyword_shares(sentences: Sequence[Tokens], found: set[str]) -> np.ndarray:
    return np.array([sum(w in found for w in each) / max(len(each), 1) for each in sentences])


def harmonic_mean(a: float, b: float) -> float:
    return 2 * a * b / (a + b) if a + b else 0


def with_margin(measure: Measure, size: int) -> list[float]:
    """Its value, and half the width of its 95% interval.

    The spread is that over random halves of the replies. A bootstrap would repeat replies, and
    so bias the measures of diversity.
    """
    rng = np.random.default_rng(0)
    halves = [measure(rng.permutation(size)[: max(1, size // 2)]) for _ in range(_HALVES)]
    return [round(measure(np.arange(size)), 4), round(1.96 * float(np.std(halves)), 4)]


def mean_of(values: np.ndarray) -> Measure:
    return lambda rows: float(values[rows].mean())


def difference(a: Measure, b: Measure) -> Measure:
    """Paired, as both are of the same contexts."""
    return lambda rows: a(rows) - b(rows)
