"""Lines that must never shape a reply, or be shown as its guidance."""

import re

from stylizer.text.rude import SLURS

_WORD = re.compile(r"[a-z]+(?:-breed)?")
_DIGITS = re.compile(r"\d(?:[ ().-]{0,2}\d){8}|\b\d{3}-\d{4}\b")
_STREET = re.compile(
    r"\b\d+[A-Za-z]? (?:[A-Z]\w+ ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane|Drive)\b"
)
_ADDRESS = re.compile(r"(?<=\w)@[\w-]+\.\w")
_DIGIT = re.compile(r"\d")


def unfitness(line: str) -> str | None:
    if not SLURS.isdisjoint(_WORD.findall(line.lower())):
        return "with a slur"
    numbered = _DIGIT.search(line) and (_DIGITS.search(line) or _STREET.search(line))
    return "with personal details" if numbered or ("@" in line and _ADDRESS.search(line)) else None
