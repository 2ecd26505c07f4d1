"""Reads the marked replies that teach the critic. data/README.md has the format."""

from pathlib import Path
from typing import NamedTuple

import regex

from stylizer.corpus.sources import read_lines
from stylizer.errors import StylizerError
from stylizer.training.voices import Voice

_MARKED = regex.compile(r"([01])([01])([012]) (.+)")


class Marked(NamedTuple):
    text: str
    meaning: int
    sense: int
    voice: int


class Judged(NamedTuple):
    plain: str
    replies: list[Marked]


def read_judged(
    folder: Path, voices: list[Voice], corpora: Path | None
) -> list[tuple[Voice, list[Judged]]]:
    """Each voice's judged drafts. A voice that needs `corpora` is left out without them."""
    found: dict[str, list[Judged]] = {}
    for file in sorted(folder.glob("*.txt")):
        drafts: list[Judged] = []
        for number, line in enumerate(read_lines(file), 1):
            if line.startswith("# "):
                drafts = found.setdefault(line[2:], [])
            elif line.startswith("= "):
                drafts.append(Judged(line[2:], []))
            elif drafts and (marked := _MARKED.fullmatch(line)):
                drafts[-1].replies.append(Marked(marked[4], *map(int, marked.groups()[:3])))
            elif line:
                raise StylizerError(f"Line {number} of {file} is not a voice, draft or reply.")
    named = {voice.name: voice for voice in voices}
    if corpora:
        named |= {name: Voice(name, read_lines(corpora / name)) for name in found if "/" in name}
    return [(named[name], drafts) for name, drafts in found.items() if name in named]
