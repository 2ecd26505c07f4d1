"""Reads the voice files described in data/README.md."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from stylizer.corpus.sources import read_lines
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


def _parse(file: Path, corpora: Path | None) -> list[Voice]:
    voices: list[Voice] = []
    header: list[str] = []
    for number, line in enumerate(read_lines(file), 1):
        fields = line.split(" | ")
        if line.startswith("# "):
            header = fields
            voices.append(Voice(header[0].removeprefix("# ")))
        elif voices and line.startswith("> "):
            voices[-1].examples.append(line.removeprefix("> "))
        elif voices and line.startswith("@ "):
            if corpora:
                book = read_lines(corpora / header[-1])
                voices[-1].examples += [book[int(cited) - 1] for cited in line.split()[1:]]
        elif voices and len(fields) == len(Pair._fields):
            voices[-1].pairs.append(Pair(*fields))
        elif line.strip():
            raise StylizerError(f"Line {number} of {file} is not a header, example or pair.")
    return voices
