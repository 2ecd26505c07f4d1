"""Example lines in the one form that the store keeps."""

import re
import unicodedata
from collections.abc import Iterable

from stylizer.corpus.limits import LONGEST_EXAMPLE, MOST_EXAMPLES
from stylizer.errors import StylizerError, TooLargeError

_INVISIBLE = re.compile("[\ufeff\u200b\xad\x1a]")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def tidy(line: str) -> str:
    if not line.isascii() or "\x1a" in line:
        line = unicodedata.normalize("NFC", _INVISIBLE.sub("", line))
    evened = " ".join(line.split())
    return line if evened == line else evened  # The same string takes no more memory.


def clean_examples(lines: Iterable[str], source: str = "The corpus") -> list[str]:
    """Drops blank lines and evens out spacing. Refuses a corpus with no words in it."""
    if isinstance(lines, str):
        lines = lines.splitlines()
    cleaned = []
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_EXAMPLE:
            raise TooLargeError(
                f"{source} has over {LONGEST_EXAMPLE:,} characters in line {number}; "
                "put one example on each line."
            )
        text = tidy(line)
        if not text.isprintable() and NOT_TEXT.search(text):
            raise StylizerError(f"{source} is not plain text: line {number} has control codes.")
        if text:
            cleaned.append(text)
        if len(cleaned) > MOST_EXAMPLES:
            raise TooLargeError(f"{source} has more than the {MOST_EXAMPLES:,} examples allowed.")
    if not any(character.isalpha() for line in cleaned for character in line):
        raise StylizerError(f"{source} holds no example lines.")
    return cleaned
