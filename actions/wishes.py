"""Read the persona or the strength that a message asks for."""

import re
from collections.abc import Iterable

# Where "tone it down" starts from in a conversation that has set no strength.
USUAL_STRENGTH = 0.7
STEP = 0.3
FAINTEST = 0.1

_REJECTED = re.compile(
    r"\b(?:not|no more|instead of|rather than|stop|quit|enough|don t)"
    r"(?: (?:of|with|be|being|talk|talking|speak|speaking|like|a|an|the))* $"
)
_NUMBER = re.compile(r"(-?\d*\.?\d+)\s*(%|per ?cent|(?:/|out of)\s*([1-9]\d*))?")
_OFF = re.compile(
    r"\b(?:normal(?:ly)?|plain(?:ly)?|off|stop|drop|quit|zero|enough|no (?:more )?\w+)\b"
)
_DOWN = re.compile(r"\b(?:down|less|lower|weaker|softer|subtler?|ease|back|reduce|too (?!weak))")
_FULL = re.compile(r"\b(?:thick|max(?:imum)?|full|all (?:out|the way)|ham it)\b")
_UP = re.compile(r"\b(?:up|on|more|higher|stronger|thicker|increase|too weak)\b")


def wished_persona(text: str, names: Iterable[str]) -> str | None:
    """The last of `names` that the text mentions without rejecting it.

    Names are matched here, not by the NLU model, so that a new persona needs no retraining.
    """
    words = _words(text)
    mentions = [
        (match.end(), len(name), name)
        for name in names
        for match in re.finditer(rf"\b{_words(name)}s?\b", words)
        if not _REJECTED.search(words[: match.start()])
    ]
    return max(mentions)[-1] if mentions else None


def wished_strength(text: str, current: float | None) -> float | None:
    """The strength from 0 to 1 that the text asks for, or None if it names no such thing."""
    text = text.lower()
    level = USUAL_STRENGTH if current is None else current
    if number := _NUMBER.search(text):
        value = float(number[1])
        if number[2] or value > 1:
            value /= float(number[3] or 100)
        return round(value, 2) if 0 <= value <= 1 else None
    if "back on" in text:
        return level or USUAL_STRENGTH
    if "half" in text:
        return 0.5
    if _OFF.search(text) and "ease" not in text.split():
        return 0.0
    if _DOWN.search(text):
        return round(max(level - STEP, min(level, FAINTEST)), 2)
    if _FULL.search(text):
        return 1.0
    if _UP.search(text):
        return round(min(level + STEP, 1.0), 2)
    return None


def _words(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", text.lower()))
