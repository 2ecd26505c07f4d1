"""The examples of a large corpus that shape its voice."""

import heapq
import zlib
from collections.abc import Sequence

SAMPLE = 5000


def sampled(lines: Sequence[str]) -> list[str]:
    """At most SAMPLE different lines, in order. Chosen by hash, so an edit hardly moves it."""
    different = dict.fromkeys(lines)
    if len(different) <= SAMPLE:
        return [*different]
    chosen = {*heapq.nsmallest(SAMPLE, different, key=lambda line: zlib.crc32(line.encode()))}
    return [line for line in different if line in chosen]
