"""Li et al.'s measure of variety."""

from collections import Counter
from collections.abc import Iterable


def distinct(items: Iterable[object]) -> float:
    counts = Counter(items)
    return len(counts) / max(counts.total(), 1)
