"""Reads any mix of files into one corpus, and says what it left out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from stylizer.corpus import cards, documents, prose, script, tables
from stylizer.corpus.found import Found
from stylizer.corpus.limits import LONGEST_EXAMPLE
from stylizer.corpus.lines import NOT_TEXT, clean_examples, tidy
from stylizer.corpus.portable import Portable, is_portable, read_portable
from stylizer.corpus.records import TEXT_FIELDS, read_records
from stylizer.corpus.responses import domain_of, response_files, templates
from stylizer.corpus.sources import Input, Source, Upload, files_in, load_all
from stylizer.errors import StylizerError
from stylizer.text.unfit import unfitness
from stylizer.types import Format, ImportOptions, Progress, parse

_BY_SUFFIX: dict[str, Format] = {
    **dict.fromkeys([".csv", ".tsv", ".xlsx"], "table"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".yml", ".yaml"], "domain"),
    ".json": "json",
}
_IN_FOLDERS = {*_BY_SUFFIX, ".txt", ".text", ".log", ".png"}
_FOREIGN = {b"%PDF": "a PDF", b"\xd0\xcf\x11\xe0": "an old Office file", b"{\\rtf": "rich text"}
_JSON = regex.compile(rb"""(?:\xef\xbb\xbf)?\s*(?:\{\s*"|\[\s*["{\[])""")
_PLACEHOLDER = regex.compile(r"\{[^{}]*\}")
_STEP = 20_000  # Lines between reports of progress.


class Corpus(NamedTuple):
    lines: list[str]
    kinds: list[str]  # What the files were read as.
    dropped: dict[str, int]  # By reason.
    unused: dict[str, int]  # Kept, as a list of lines always is, but never to shape a reply.
    portable: Portable | None = None


def read_examples(*files: Input, **options: str | None) -> list[str]:
    """The examples in files and folders. The keywords are those of `ImportOptions`."""
    return read_corpus(files, parse(ImportOptions, options, "Bad option")).lines


def read_corpus(
    inputs: Sequence[Input],
    options: ImportOptions,
    progress: Callable[[Progress], None] = lambda _: None,
) -> Corpus:
    lines, kinds, dropped, unused = list[str](), dict[str, None](), Counter[str](), Counter[str]()
    files = [*_expanded(inputs, dropped)]
    name = "The corpus"
    for source in load_all(files):
        name = source.name if len(files) == 1 else name
        progress(Progress(stage="Reading"))
        if is_portable(source):
            if len(files) > 1:
                raise StylizerError(
                    f"{source.name} is a whole persona, and goes with no other file."
                )
            portable, lines = read_portable(source)
            return Corpus(lines, ["a persona file"], {}, {}, portable)
        found = _read(source, options)
        if found.verbatim and found.lines:
            found.lines = clean_examples(found.lines, source.name)
        kinds[found.kind] = None
        dropped += found.dropped
        for at, line in enumerate(found.lines):
            if at % _STEP == 0:
                progress(Progress(stage="Checking", done=at, total=len(found.lines)))
            reason = unfitness(line) if found.verbatim else _objection(line)
            if reason:
                (unused if found.verbatim else dropped)[f"lines {reason}"] += 1
            if found.verbatim or not reason:
                lines.append(line)
    return Corpus(clean_examples(lines, name), [*kinds], dict(+dropped), dict(unused))


def _objection(line: str) -> str | None:
    if len(line) > LONGEST_EXAMPLE:
        return f"of over {LONGEST_EXAMPLE:,} characters"
    if NOT_TEXT.search(tidy(line)):
        return "with control codes"
    return unfitness(line) if any(map(str.isalpha, line)) else "with no words"


def _expanded(inputs: Sequence[Input], dropped: Counter[str]) -> Iterator[Input]:
    for given in inputs:
        if isinstance(given, Upload) or not Path(given).is_dir():
            yield given
        elif domain_of(Path(given)):
            yield from response_files(Path(given))
        else:
            files = files_in(Path(given))
            known = [file for file in files if Source(file.name, b"").suffix in _IN_FOLDERS]
            dropped["files of other formats"] += len(files) - len(known)
            yield from known


def _read(source: Source, options: ImportOptions) -> Found:
    for start, what in _FOREIGN.items():
        if source.data.startswith(start):
            raise StylizerError(f"{source.name} is {what}; save it as plain text or XLSX.")
    if source.data.startswith(cards.PNG):
        return documents.read_json(cards.card_in_picture(source), options, by_line=False)
    dropped = Counter[str]()
    match chosen := options.format or _format(source, options):
        case "table":
            named = [options.column.casefold()] if options.column else []
            rows = tables.read_tables(source, {*TEXT_FIELDS, *named}, dropped)
            found = read_records("a table", rows, options, source.name)
            return Found(found.kind, found.lines, found.dropped + dropped)
        case "json" | "jsonl":
            return documents.read_json(source, options, by_line=chosen == "jsonl")
        case "domain":
            texts = [text for _, text in templates(source, every=True)]
            return Found("a Rasa domain", [_PLACEHOLDER.sub("…", text) for text in texts])
        case "markdown":
            found = _text(documents.markdown_lines(source, dropped), None, options, source, dropped)
            return Found(f"Markdown: {found.kind}", found.lines, dropped)
    return _text(source.lines(), chosen, options, source, dropped)


def _format(source: Source, options: ImportOptions) -> Format | None:
    """None leaves it to the text."""
    if source.data.startswith(tables.ZIP):
        return "table"
    if source.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[source.suffix]
    if source.suffix != ".txt" and _JSON.match(source.data):
        return "json"
    return "table" if options.column else None


def _text(
    lines: list[str],
    chosen: Format | None,
    options: ImportOptions,
    source: Source,
    dropped: Counter[str],
) -> Found:
    body = lines if chosen == "lines" else prose.without_licence(lines, dropped)
    if chosen == "script" or (not chosen and (options.speaker or script.is_script(body))):
        return script.read_script(body, options.speaker, source.name, dropped)
    if chosen == "prose" or (
        not chosen and (options.part or body is not lines or prose.is_prose(body))
    ):
        return prose.read_prose(prose.paragraphs(body), options.part, dropped)
    return Found("one example a line", body if any(map(str.strip, body)) else [], dropped, True)
