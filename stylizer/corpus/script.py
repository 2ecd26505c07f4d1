"""Plays and chat transcripts: text in which each turn names its speaker."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import regex

from stylizer.corpus.found import Found, folded, spoken_by
from stylizer.corpus.prose import is_wrapped, sentences
from stylizer.text import lexicon

_WHEN = (
    r"\u200e?[\[(]?(?:\d[\d./-]{4,10}(?:,?\s|T))?\d\d?:\d\d(?::[\d.]+)?"
    r"(?:(?i:\s?[ap]\.?m\b\.?)|Z\b)?(?:, \d[\d./-]{4,10})?[\])]?(?: -)?\s?"
)
_TITLE = r"(?:(?i:Mrs?|Ms|Dr|St|Rev)\. )?"
_NAME = rf"(?P<who>{_TITLE}\p{{Lu}}[\p{{L}}'’-]*(?: (?:of |de )?\p{{Lu}}[\p{{L}}'’-]*){{0,2}})"
_HANDLE = rf"(?P<who>{_TITLE}[+~\w][\w'’.@+-]*(?: [\w'’.-]+){{0,3}})"
_NOTE = r"(?: ?[(\[][^()\[\]]{0,60}[)\]])?"
_STAMPED = rf"(?P<when>{_WHEN})(?P<who>[^:\s][^:]{{0,40}}):"  # After a time, any name will do.
_ROLES = {"user", "bot", "agent", "assistant", "customer", "me", "you", "human", "ai", "system"}
_ROLES |= {"client", "support", "visitor", "operator", "caller", "interviewer", "host", "guest"}
_NOT_SPEAKERS = regex.compile(r"(?i)(?:act|scene|chapter|enter|exit|exeunt|int|ext)\b|[IVX]+$")
_ATTACHMENT = regex.compile(
    r"(?i)\u200e?(?:<[^<>]*>|\w+ omitted|(?:this message was|you) deleted[\w ]*\.?)$"
)
_DIRECTION = regex.compile(r"^\([^()]*\)")
_LEAST_SHARE = 0.6
_FEWEST_PLAY_LINES = 100  # Of one with no blank lines between its speeches.
_UNSPOKEN = regex.compile(r"[\[(_*]|(?:Enter|Re-enter|Exit|Exeunt)\b|\P{Ll}+$")
_LONG_MESSAGE = 400
_LOOKED_AT = 5000


class _Layout(NamedTuple):
    label: regex.Pattern[str]
    is_play: bool  # Whether speeches are cut into sentences. A message is an example as it is.


_LAYOUTS = [
    _Layout(
        regex.compile(
            rf"(?:(?P<when>{_WHEN})?(?:<{_HANDLE}>|{_HANDLE}{_NOTE}:)|{_STAMPED})(?:\s+|$)"
        ),
        False,
    ),
    _Layout(regex.compile(rf"_?{_NAME}{_NOTE}_?\._?(?:\s+|$)"), True),
    _Layout(regex.compile(rf"(?=\P{{Ll}}+(?:\(|$)){_NAME}{_NOTE}$"), True),
]


def is_script(lines: Sequence[str]) -> bool:
    """`Status: ready` and `Well. I never` are no turns: speakers recur, and have names or roles."""
    layout, labels, starts = _layout(lines[:_LOOKED_AT])
    counts = Counter(folded(label["who"]) for label in labels)
    recurring = [who for who, count in counts.items() if count > 1]
    named = [
        who
        for who in recurring
        if len(who) == 1 or any(w in _ROLES or lexicon.may_be_name(w) for w in who.split())
    ]
    if not layout.is_play and labels and all(label["when"] for label in labels[:10]):
        named = recurring = [*counts]
    if layout.is_play and len(lines) < _FEWEST_PLAY_LINES and all(map(str.strip, lines)):
        return False  # `Arr. Where be my hat?`
    covered = sum(counts[who] for who in recurring)
    return (
        len(counts) > 1
        and (len(named) > 1 or named == recurring)
        and covered > _LEAST_SHARE * starts
    )


def read_script(
    lines: Sequence[str], speaker: str | None, name: str, dropped: Counter[str]
) -> Found:
    layout, labels, _ = _layout(lines)
    counts = Counter(folded(label["who"]) for label in labels)
    wrapped = is_wrapped(lines)
    turns: list[tuple[str, list[str]]] = []
    going = False  # Whether the last line that was not blank was of a turn.
    fresh = True  # Whether a blank line has come since.
    for line, may_start in zip(map(str.strip, lines), _may_start(lines, layout), strict=True):
        label = _label(layout, line) if may_start else None
        doubtful = layout.is_play or (going and wrapped)  # `Yes.` and `Note:` look like labels.
        if label and (counts[folded(label["who"])] > 1 or label["who"].isupper() or not doubtful):
            turns.append((label["who"], [line[label.end() :]]))
            going = True
        elif (
            line
            and going
            and not regex.match(_WHEN, line)
            and not (fresh and _UNSPOKEN.match(line))
        ):
            turns[-1][1].append(line)
        elif line:
            dropped["lines that nobody speaks"] += 1
            going = False
        fresh = not line

    found: list[str] = []
    for said in spoken_by(turns, speaker, name, dropped):
        text = " ".join(said).strip()
        if _ATTACHMENT.match(text):
            dropped["attachments and deleted messages"] += 1
        elif layout.is_play or wrapped or len(text) > _LONG_MESSAGE:
            found += sentences(_DIRECTION.sub("", text))
        else:
            found.append(text)
    return Found("a play" if layout.is_play else "a transcript", found, dropped)


def _layout(lines: Sequence[str]) -> tuple[_Layout, list[regex.Match[str]], int]:
    """The layout whose labels recur most, those labels, and the lines that could have had one."""

    def tried(layout: _Layout) -> tuple[_Layout, list[regex.Match[str]], int]:
        starts = [line for line, may in zip(lines, _may_start(lines, layout), strict=True) if may]
        return layout, [x for line in starts if (x := _label(layout, line.strip()))], len(starts)

    def recurrence(labels: list[regex.Match[str]]) -> int:
        return len(labels) - len({label["who"] for label in labels})

    return max(map(tried, _LAYOUTS), key=lambda each: recurrence(each[1]))


def _may_start(lines: Sequence[str], layout: _Layout) -> list[bool]:
    """Where blank lines part the speeches of a play, only what follows one."""
    filled = [bool(line.strip()) for line in lines]
    parted = filled.count(False) > 0.1 * len(lines) and (layout.is_play or is_wrapped(lines))
    return [
        now and not (parted and last) for last, now in zip([False, *filled], filled, strict=False)
    ]


def _label(layout: _Layout, line: str) -> regex.Match[str] | None:
    found = layout.label.match(line)
    return None if not found or _NOT_SPEAKERS.match(found["who"]) else found
