"""Reads the voice files described in data/README.md."""

import gzip
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from stylizer.errors import StylizerError


class Pair(NamedTuple):
    context: str
    plain: str
    voiced: str


@dataclass
class Voice:
    name: str
    examples: list[str] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)


def read_voices(path: Path, corpora: Path | None = None) -> list[Voice]:
    """The voices of a file or folder. Those that cite a book are left out without `corpora`."""
    files = sorted(path.glob("*.txt")) if path.is_dir() else [path]
    voices = [voice for file in files for voice in _parse(file, corpora) if voice.examples]
    if not voices:
        raise StylizerError(f"{path} holds no voices.")
    return voices


def read_corpus(path: Path) -> list[str]:
    """The lines of a UTF-8 file, gzipped or not."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            return file.read().splitlines()
    except (OSError, UnicodeError) as error:
        raise StylizerError(f"Cannot read {path}: {error}.") from error


def _parse(file: Path, corpora: Path | None) -> list[Voice]:
    voices: list[Voice] = []
    header: list[str] = []
    for number, line in enumerate(read_corpus(file), 1):
        fields = line.split(" | ")
        if line.startswith("# "):
            header = fields
            voices.append(Voice(header[0].removeprefix("# ")))
        elif voices and line.startswith("> "):
            voices[-1].examples.append(line.removeprefix("> "))
        elif voices and line.startswith("@ "):
            if corpora:
                book = read_corpus(corpora / header[-1])
                voices[-1].examples += [book[int(cited) - 1] for cited in line.split()[1:]]
        elif voices and len(fields) == len(Pair._fields):
            voices[-1].pairs.append(Pair(*fields))
        elif line.strip():
            raise StylizerError(f"Line {number} of {file} is not a header, example or pair.")
    return voices
