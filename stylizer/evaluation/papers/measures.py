"""The papers' automatic measures. A sentence is a list of tokens."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

Tokens = Sequence[str]
Measure = Callable[[np.ndarray], float]  # Of the replies at these indices.

LONGEST_GRAM = 4
_NO_MATCH = 0.01
_KEYWORDS = 100
_LEAST_SENTENCES = 6
_HALVES = 100


def grams(tokens: Tokens, n: int) -> list[tuple[str, ...]]:
    return [tuple(tokens[at : at + n]) for at in range(len(tokens) - n + 1)]


def bleu(reply: Tokens, references: Sequence[Tokens]) -> np.ndarray:
    """BLEU 1 to 4 in per cent, each against the reference that suits it best.

    The StyleFusion authors' code has it so. BLEU over a whole test set is about twice as high in
    single words, and finds next to no 4-grams.
    """
    return np.max([_bleu(reply, reference) for reference in references], axis=0)


def _bleu(reply: Tokens, reference: Tokens) -> np.ndarray:
    """Papineni et al.'s, with Chen and Cherry's first smoothing."""
    orders = np.arange(1, LONGEST_GRAM + 1)
    shared = (Counter(grams(reply, n)) & Counter(grams(reference, n)) for n in orders.tolist())
    hits = [each.total() for each in shared]
    if not hits[0]:
        return np.zeros(LONGEST_GRAM)
    precisions = np.maximum(hits, _NO_MATCH) / np.maximum(len(reply) + 1 - orders, 1)
    brevity = min(0, 1 - len(reference) / len(reply))
    return 100 * np.exp(np.log(precisions).cumsum() / orders + brevity)


def entropy(replies: Sequence[Tokens], n: int) -> float:
    """Of the replies' n-grams, in nats."""
    counts = Counter(gram for reply in replies for gram in grams(reply, n))
    total = counts.total()
    return -sum(count / total * math.log(count / total) for count in counts.values())


def keywords(sentences: Sequence[Tokens], levels: Sequence[float]) -> set[str]:
    """The count metric's: the words whose sentences have the highest mean level."""
    seen, sums = Counter[str](), Counter[str]()
    for sentence, level in zip(sentences, levels, strict=True):
        seen.update(set(sentence))
        sums.update(dict.fromkeys(sentence, level))
    found = [w for w in seen if seen[w] >= _LEAST_SENTENCES and w]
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
