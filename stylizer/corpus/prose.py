"""Books and other running text: their paragraphs, speech and narration."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

import regex
import sentencex

from stylizer.corpus.found import Found
from stylizer.types import Part

_START = regex.compile(r"(?i)\s*\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG")
_END = regex.compile(r"(?i)\s*(?:\*{3} ?)?END OF (?:TH(?:E|IS) )?PROJECT GUTENBERG")
_CREDITS = regex.compile(
    r"(?i)project gutenberg|^\W*(?:produced|transcribed|e-?text prepared) (?:by|from)\b"
    r"|transcriber's note|all rights reserved|^copyright\b|proofread"
)
_HEADING = regex.compile(
    r"(?:CHAPTER|Chapter|BOOK|Book|PART|Part|ACT|Act|SCENE|Scene|VOLUME|Volume|Letter|Stave)"
    r" (?:\d+|[IVXLC]+|\p{Lu}\p{L}+)\b(?:[.:—–-].{0,80}| ?$)$|[IVXLC]+\. .{0,60}(?: [IVXLC]+\. |$)"
)
_ENDED = regex.compile(r"""[.!?…:;,—-]["'”’)\]_*]*\s*$""")
_STOPPED = regex.compile(r"""[.!?…]["'”’)\]_*]*\s*$""")
_ASIDE = regex.compile(r"\[[^\[\]]*\]")
_EMPHASIS = regex.compile(r"(?<!\w)_(?=\S)|(?<=\S)_(?!\w)")
_DASH = regex.compile(r" ?-{2,} ?")
_QUOTES = [
    regex.compile(pattern)
    for pattern in (
        r"“([^“”]*+)(?:”|$)",
        r'"([^"]*+)(?:"|$)',
        r"(?<!\w)‘((?:[^‘’]|’(?=\p{L})|(?<=\p{L})’(?= \p{Ll}))*+)(?:’|$)",
        r"(?<![^\s—(])'(?=\p{L})((?:[^']|'(?=\p{L})|(?<=\p{L})'(?= \p{Ll}))*+)(?:'|$)",
    )
]
_INNER_QUOTE = regex.compile(r"""["“”]|^['‘](?=\p{Lu})|(?<=[.!?,])['’]""")
_LEAST_SPEECH = 0.15  # Of a book's characters, for its speech to be taken as its voice.
_LONG_PARAGRAPH = 400
_LOOKED_AT = 5000


def without_licence(lines: list[str], dropped: Counter[str]) -> list[str]:
    """Project Gutenberg's."""
    start = next((at + 1 for at, line in enumerate(lines[:1000]) if _START.match(line)), 0)
    last = range(max(start, len(lines) - 2000), len(lines))
    end = next((at for at in last if _END.match(lines[at])), len(lines))
    dropped["lines of licence text"] += sum(map(bool, lines[:start] + lines[end:]))
    return lines if end - start == len(lines) else lines[start:end]


def is_wrapped(lines: Sequence[str]) -> bool:
    """Whether lines break in mid-sentence, and only where the next word would not have fitted."""
    lines = [line.rstrip() for line in lines[:_LOOKED_AT]]
    lengths = sorted(len(line) for line in lines if line)
    breaks = [(a, b.split()[0]) for a, b in pairwise(lines) if a and b]
    if len(breaks) < 3 or not 40 <= (width := lengths[int(0.9 * len(lengths))]) <= 130:
        return False
    cut = sum(len(a) + len(b) >= 0.88 * width and not _STOPPED.search(a) for a, b in breaks)
    goes_on = sum(b[0].islower() for _, b in breaks) > 0.35 * len(breaks)
    has_sentences = any(regex.search(r"[.!?]\W* \W*\p{Lu}", line) for line in lines)
    return cut > 0.6 * len(breaks) and goes_on and has_sentences


def is_prose(lines: Sequence[str]) -> bool:
    filled = [line for line in lines[:_LOOKED_AT] if line.strip()]
    long = sum(len(line) > _LONG_PARAGRAPH and ". " in line for line in filled)
    return long > max(0.1 * len(filled), min(4, len(filled) / 2)) or is_wrapped(lines)


def paragraphs(lines: Sequence[str]) -> list[str]:
    if not is_wrapped(lines):
        return [" ".join(line.split()) for line in lines if line.strip()]
    runs = groupby(lines, key=lambda line: bool(line.strip()))
    return [" ".join(" ".join(run).split()) for filled, run in runs if filled]


def sentences(text: str) -> Iterator[str]:
    """Without the marks of plain-text typesetting, and without notes and stage directions."""
    text = _DASH.sub("—", _EMPHASIS.sub("", _ASIDE.sub("", text)))
    whole = ""
    for piece in sentencex.segment("en", " ".join(text.split())):
        if whole and not piece[:1].islower():  # `Oh! what a day!` is one.
            yield whole.strip()
            whole = ""
        whole += piece
    if whole.strip():
        yield whole.strip()


def read_prose(blocks: Iterable[str], part: Part | None, dropped: Counter[str]) -> Found:
    body = []
    for block in blocks:
        if _CREDITS.search(block):
            dropped["publisher's notes"] += 1
        elif _HEADING.match(block) or block.isupper() or not _is_text(block):
            dropped["headings"] += 1
        else:
            body.append(block)
    quotes = max(_QUOTES, key=lambda each: sum(map(len, _quoted(each, body[:_LOOKED_AT]))))
    share = sum(map(len, _quoted(quotes, body))) / max(1, sum(map(len, body)))
    part = part or ("speech" if share >= _LEAST_SPEECH else "all")

    lines = []
    for block in body:
        pieces = quotes.split(block)  # Narration, speech, narration...
        if part == "speech":
            lines += [line for speech in _speeches(pieces) for line in sentences(speech)]
            dropped["passages of narration"] += sum(len(each) > 1 for each in pieces[::2])
        elif part == "narration" and pieces[1:]:
            dropped["paragraphs with speech"] += 1
        else:
            lines += sentences(block)
    return Found("prose" if part == "all" else f"prose, its {part}", lines, dropped)


def _is_text(block: str) -> bool:
    return len(block) > 80 or bool(_ENDED.search(block))


def _quoted(quotes: regex.Pattern[str], blocks: Iterable[str]) -> Iterator[str]:
    return (found for block in blocks for found in quotes.findall(block))


def _speeches(pieces: list[str]) -> Iterator[str]:
    """`"Well," said he, "come in."` is one speech. A quoted word or title is none."""
    speeches: list[str] = []
    for before, quoted in zip(pieces[::2], pieces[1::2], strict=False):
        said = _INNER_QUOTE.sub("", quoted).strip()
        if speeches and speeches[-1].endswith((",", ";")) and not _STOPPED.search(before):
            speeches[-1] += f" {said}"
        elif _ENDED.search(said) and not said[:1].islower():
            speeches.append(said)
    return (regex.sub(r"[,;]$", ".", speech) for speech in speeches)
