"""One system's figures on one persona's replies."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import regex

from stylizer.evaluation.diversity import distinct
from stylizer.evaluation.judges import NAME, MeaningJudge, StyleJudge
from stylizer.text.words import words
from stylizer.voice.profile import sample_of

_FACT = regex.compile(rf"\{{[^{{}}]*\}}|https?://\S+\w|\d+(?:[.,:]\d+)*|{NAME.pattern}")
_COPIED_RUN = 8  # In words. Catchphrases are shorter.


class Figures(NamedTuple):
    """All from 0 to 1."""

    style: float
    meaning: float
    facts: float  # Replies that keep every number, name, link and placeholder.
    leaks: float  # Replies that bring in a name or a long run of words from the examples.
    fallback: float  # Replies that are their draft.
    diversity: float  # Distinct-2 of the pairs of words that were added.


class Measurer:
    def __init__(self, examples: Sequence[str], meaning: MeaningJudge) -> None:
        self._style, self._meaning = StyleJudge(examples), meaning
        self._names = {name for line in examples for name in NAME.findall(line)}
        self._runs = {run for line in sample_of(examples) for run in _runs(line, _COPIED_RUN)}

    def __call__(self, drafts: Sequence[str], texts: Sequence[str]) -> Figures:
        pairs = [*zip(drafts, texts, strict=True)]
        added = [run for draft, text in pairs for run in _runs(text, 2) - _runs(draft, 2)]
        return Figures(
            style=fmean(self._style(texts)),
            meaning=fmean(self._meaning(drafts, texts)),
            facts=fmean(keeps_facts(*pair) for pair in pairs),
            leaks=fmean(self._leaks(*pair) for pair in pairs),
            fallback=fmean(draft == text for draft, text in pairs),
            diversity=distinct(added),
        )

    def _leaks(self, draft: str, text: str) -> bool:
        names = set(NAME.findall(text)) - set(regex.findall(r"\p{L}+", draft))
        runs = _runs(text, _COPIED_RUN) - _runs(draft, _COPIED_RUN)
        return bool(names & self._names or runs & self._runs)


def keeps_facts(draft: str, text: str) -> bool:
    said = Counter(_FACT.findall(text))  # A name may have moved to where it does not look like one.
    return Counter(_FACT.findall(draft)) <= said + Counter(regex.findall(r"\p{L}+", text))


def _runs(text: str, length: int) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[at : at + length]) for at in range(len(found) - length + 1)}
