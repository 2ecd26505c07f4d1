"""The persona file: JSON Lines, with a header and then one string for each example."""

import json
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import ConfigDict

from stylizer.corpus.lines import clean_examples
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError
from stylizer.types import Overrides, PersonaSettings, PreparedLine, Strict, parse

_MARK = "stylizer_persona"


class Portable(Strict):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    stylizer_persona: Literal[1] = 1  # The format's version.
    examples: int
    settings: PersonaSettings = PersonaSettings()
    overrides: Overrides = Overrides()
    fit: bytes | None = None
    prepared: list[PreparedLine] = []


def is_portable(source: Source) -> bool:
    return f'"{_MARK}"'.encode() in source.data[:100].replace(b"\0", b"")


def write_portable(header: Portable, lines: Sequence[str]) -> Iterator[bytes]:
    yield header.model_dump_json(exclude_none=True).encode() + b"\n"
    yield from (json.dumps(line, ensure_ascii=False).encode() + b"\n" for line in lines)


def read_portable(source: Source) -> tuple[Portable, list[str]]:
    first, *rows = source.text().strip().split("\n")
    header = parse(Portable, first.encode(), f"{source.name} is not a persona file that is known")
    try:
        lines = [*map(json.loads, filter(str.strip, rows))]
    except (ValueError, RecursionError):
        lines = []
    if len(lines) != header.examples or not all(isinstance(line, str) for line in lines):
        raise StylizerError(f"{source.name} is damaged: it should hold {header.examples} examples.")
    return header, clean_examples(lines, source.name)
