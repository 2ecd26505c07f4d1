"""Files of one example a line."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import charset_normalizer

from stylizer.errors import StylizerError

MOST_BYTES = 50_000_000
MOST_EXAMPLES = 500_000
LONGEST_LINE = 10_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_INVISIBLE = re.compile("[\ufeff\u200b\xad\x1a]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def read_examples(*files: Path | str) -> list[str]:
    return [
        line
        for file in files
        for line in clean_examples(read_text(Path(file)).splitlines(), str(file))
    ]


def clean_examples(lines: Iterable[str], source: str = "The corpus") -> list[str]:
    """Drops blank lines and evens out spacing. Refuses a corpus with no words in it."""
    if isinstance(lines, str):
        lines = lines.splitlines()
    cleaned = []
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise StylizerError(
                f"{source} has over {LONGEST_LINE:,} characters in line {number}; "
                "put one example on each line."
            )
        text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", line)).split())
        if _NOT_TEXT.search(text):
            raise StylizerError(f"{source} is not plain text: line {number} has control codes.")
        if text:
            cleaned.append(text)
        if len(cleaned) > MOST_EXAMPLES:
            raise StylizerError(f"{source} has more than the {MOST_EXAMPLES:,} examples allowed.")
    if not any(character.isalpha() for line in cleaned for character in line):
        raise StylizerError(f"{source} holds no example lines.")
    return cleaned


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise StylizerError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise StylizerError(f"{file} is larger than the {MOST_BYTES // 10**6} MB allowed.")
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None:
        raise StylizerError(f"{file} is not plain text; save it as UTF-8, one example a line.")
    return str(decoded)
