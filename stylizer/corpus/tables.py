"""CSV, TSV and XLSX, as rows of text under a header."""

import csv
import io
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any

import regex

from stylizer.corpus import limits
from stylizer.corpus.found import folded
from stylizer.corpus.sources import Source, too_large
from stylizer.errors import StylizerError, TooLargeError

Row = list[str]

ZIP = b"PK\x03\x04"
_SEPARATORS = ",\t;|"
_DECLARED = regex.compile(r'"?sep=(.)"?[,;]*$')
_ABOVE_HEADER = 20
_MOST_COLUMNS = 200
_MOST_CELLS = 10_000_000


def read_tables(source: Source, known: Collection[str]) -> list[dict[str, str]]:
    """Each row by its header's names, else by numbers. A header has a `known` name, or looks it."""
    sheets = _workbook(source) if source.data.startswith(ZIP) else [_delimited(source, known)]
    records, cells = [], 0
    for sheet in sheets:
        rows = []
        for row in sheet:
            if (cells := cells + len(row) + 1) > _MOST_CELLS:
                raise TooLargeError(f"{source.name} has over the {_MOST_CELLS:,} cells allowed.")
            if any(row := [cell.strip() for cell in row]):
                rows.append(row)
        at = _header(rows, known)
        head = rows[at] if at >= 0 else []
        names = [*(name or str(n) for n, name in enumerate(head, 1))]
        names = [
            f"{name} {n}" if name in names[: n - 1] else name for n, name in enumerate(names, 1)
        ]
        names += map(str, range(len(names) + 1, _MOST_COLUMNS + 1))
        records += [dict(zip(names, row, strict=False)) for row in rows[at + 1 :] if row != head]
    return records


def _header(rows: list[Row], known: Collection[str]) -> int:
    """Its index, or -1."""
    top = [[cell for cell in row if cell] for row in rows[:_ABOVE_HEADER]]
    width = max(map(len, top), default=0)
    for at, cells in enumerate(top):
        if 2 * len(cells) > width and any(folded(cell) in known for cell in cells):
            return at
    first = next((at for at, cells in enumerate(top) if len(cells) == width), -1)
    labels = width > 1 and all(regex.fullmatch(r"[\p{L}#][\w /()#-]{0,30}", x) for x in top[first])
    return first if labels and all(len(cell.split()) < 4 for cell in top[first]) else -1


def _delimited(source: Source, known: Collection[str]) -> Iterator[Row]:
    lines, separators = source.lines(), _SEPARATORS
    if lines and (declared := _DECLARED.match(lines[0])):
        lines, separators = lines[1:], declared[1]

    def parsed(separator: str) -> Iterator[Row]:
        ended = (f"{line}\n" for line in lines)
        return csv.reader(ended, delimiter=separator, skipinitialspace=True)

    def evenness(separator: str) -> float:
        """The share of rows that are as wide as the header, or else as most rows are."""
        rows = [row for row in islice(parsed(separator), 200) if any(row)]
        at = next(
            (n for n, row in enumerate(rows[:_ABOVE_HEADER]) if {*map(folded, row)} & {*known}), -1
        )
        widths = Counter(map(len, rows[max(at, 0) :])) or Counter([1])
        width = len(rows[at]) if at >= 0 else widths.most_common(1)[0][0]
        # With no header, `Ahoy, matey` is a sentence, as a writer of CSV puts no space there.
        spaced = (
            at < 0
            and sum(f"{separator} " in x and '"' not in x for x in lines[:200]) > len(rows) / 2
        )
        return (widths[width] / widths.total() + (at >= 0)) * (width > 1 and not spaced)

    try:
        best = max(separators, key=evenness)
        if evenness(best) > 0.7:
            yield from _whole(parsed(best), source.name)
        else:  # One column, whose commas need not have been quoted.
            yield from _whole(parsed("\x1f"), source.name)
    except csv.Error as error:
        raise StylizerError(f"{source.name} is not a table: {error}.") from error


def _whole(rows: Iterable[Row], name: str) -> Iterator[Row]:
    """A quote that never closes would swallow the rest of the file."""
    for row in rows:
        if row and row[-1].endswith("\n") and row[-1].count("\n") > 1:
            raise StylizerError(f"{name} has a quote that never closes, at: {row[-1][:40]!r}.")
        yield row


def _workbook(source: Source) -> Iterator[Iterator[Row]]:
    import openpyxl

    def rows(sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # Some programs write them wrongly.
        for row in sheet.iter_rows(values_only=True):
            yield ["" if cell is None else str(cell) for cell in row[:_MOST_COLUMNS]]

    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as packed:
            if sum(member.file_size for member in packed.infolist()) > limits.MOST_WORKBOOK_BYTES:
                raise too_large(source.name, limits.MOST_WORKBOOK_BYTES)
        book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                yield iter([*islice(rows(sheet), limits.MOST_EXAMPLES)])
    except StylizerError:
        raise
    except Exception as error:  # The library has no common base for a damaged file's failures.
        raise StylizerError(f"{source.name} is not an XLSX workbook that can be read.") from error
