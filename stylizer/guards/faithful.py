"""A second line of defence behind the lattice. Texts are masked, so facts compare as characters."""

from collections import Counter
from collections.abc import Sequence

import regex

from stylizer.text.rude import is_rude
from stylizer.text.words import MASK
from stylizer.voice.offers import Edit

_STUTTER = regex.compile(r"(?i)\b(\p{L}+(?: \p{L}+)?),? \1\b")


def objection(draft: str, text: str, edits: Sequence[Edit]) -> str | None:
    """Why `text` must not replace `draft`, if it must not."""
    if Counter(regex.findall(MASK, draft)) != Counter(regex.findall(MASK, text)):
        return "a protected span changed"
    if text.count("?") < draft.count("?"):
        return "a question was lost"
    if any(edit.flips_negation for edit in edits):
        return "a negation changed"
    if len(_STUTTER.findall(text)) > sum(len(_STUTTER.findall(t)) for t in _sources(draft, edits)):
        return "words repeat"
    if any(is_rude(edit.new) and not is_rude(edit.old) for edit in edits):
        return "a rude word came in"
    return None


def _sources(draft: str, edits: Sequence[Edit]) -> list[str]:
    return [draft, *(edit.new for edit in edits)]
