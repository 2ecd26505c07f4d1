"""What the readers of each format are told, and what they give."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from stylizer.corpus.lines import tidy
from stylizer.errors import AmbiguousError, StylizerError

Item = TypeVar("Item")

_CHOICES_SHOWN = 20


@dataclass
class Found:
    """The examples of one file, before they are cleaned."""

    kind: str  # What it was read as, in words.
    lines: list[str] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)  # By reason.
    verbatim: bool = False  # Whether its writer chose each line, so that none may be dropped.


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    plain = tidy(unicodedata.normalize("NFKC", name).replace("_", " ")).casefold()
    return plain.strip(" .:*") or plain


def ask(problem: str, option: str, choices: Iterable[str]) -> AmbiguousError:
    choices = [*choices][:_CHOICES_SHOWN]
    listed = ", ".join(f'"{choice[:60]}"' for choice in choices)
    return AmbiguousError(f"{problem}; choose with --{option}: {listed}.", option, choices)


def spoken_by(
    turns: Iterable[tuple[str, Item]], speaker: str | None, name: str, dropped: Counter[str]
) -> list[Item]:
    """One speaker's turns, or with `*` everyone's. A name may be cut to any of its words."""
    turns = [*turns]
    counts = Counter(folded(who) for who, _ in turns)
    spelt: Mapping[str, str] = {folded(who): who for who, _ in reversed(turns)}
    choices = [spelt[who] for who, _ in counts.most_common() if who]
    if speaker == "*" or (speaker is None and len(choices) < 2):
        return [said for _, said in turns]
    if not choices:
        raise StylizerError(f"{name} names no speakers; leave out --speaker.")
    if speaker is None:
        raise ask(f"{name} has {len(choices)} speakers", "speaker", choices)
    wanted = folded(speaker)
    matches = [wanted] if wanted in counts else [who for who in counts if wanted in who.split()]
    if len(matches) != 1:
        problem = "several speakers" if matches else "no speaker"
        raise ask(f"{name} has {problem} named {speaker!r}", "speaker", choices)
    dropped["turns of other speakers"] += len(turns) - counts[matches[0]]
    return [said for who, said in turns if folded(who) == matches[0]]
