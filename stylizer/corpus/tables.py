"""CSV, TSV and XLSX, as rows of text under a header."""

import csv
import io
import zipfile
from collections import Counter, deque
from collections.abc import Collection, Iterator
from itertools import islice, zip_longest
from typing import Any

import regex

from stylizer.corpus import limits
from stylizer.corpus.found import folded
from stylizer.corpus.sources import Source, too_large
from stylizer.errors import StylizerError, TooLargeError

Row = list[str]

ZIP = b"PK\x03\x04"
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"  # For one column, whose commas need not have been quoted.
_LABEL = regex.compile(r"[\p{L}#][\w/()#-]*(?: [\w/()#-]+){0,3}")
_DECLARED = regex.compile(r'"?sep=(.)"?[,;]*$')
_ABOVE_HEADER = 20
_MOST_COLUMNS = 200
_MOST_CELLS = 10_000_000


def read_tables(
    source: Source, known: Collection[str], dropped: Counter[str]
) -> list[dict[str, str]]:
    """Each row by its header's names, else by numbers. A header has a `known` name, or looks it."""
    is_workbook = source.data.startswith(ZIP)
    records, cells = [], 0
    for sheet in _workbook(source) if is_workbook else [_delimited(source, known)]:
        rows = []
        for row in sheet:
            if (cells := cells + len(row) + 1) > _MOST_CELLS:
                raise TooLargeError(f"{source.name} has over the {_MOST_CELLS:,} cells allowed.")
            if any(row := [cell.strip() for cell in row]):
                rows.append(row)
        at = _header(rows, known)
        head, body = rows[at] if at >= 0 else [], rows[at + 1 :]
        dropped["rows above the header"] += max(at, 0)
        if (
            head
            and not is_workbook
            and (wide := next((x for x in body if any(x[len(head) :])), None))
        ):
            raise StylizerError(
                f"{source.name} has more cells than its header in the row {wide[:3]}; "
                "put quotes round text that holds the separator."
            )
        names = [name or str(n) for n, name in enumerate(head, 1)]
        names = [f"{x} {n}" if x in names[: n - 1] else x for n, x in enumerate(names, 1)]
        names += map(str, range(len(names) + 1, _MOST_COLUMNS + 1))
        records += [dict(zip(names, row, strict=False)) for row in body if row != head]
    return records


def _header(rows: list[Row], known: Collection[str]) -> int:
    """Its index, or -1."""
    top = [[cell for cell in row if cell] for row in rows[:_ABOVE_HEADER]]
    width = max(map(len, top), default=0)
    for at, cells in enumerate(top):
        if 2 * len(cells) > width and any(folded(cell) in known for cell in cells):
            titled = width > 1 or (at < 4 and not any(x[0][-1] in ".!?" for x in top[:at]))
            if titled and all(len(cell.split()) < 6 for cell in cells):
                return at
    first = next((at for at, cells in enumerate(top) if len(cells) == width), -1)
    if width < 2 or not all(map(_LABEL.fullmatch, top[first])):
        return -1
    # `Ann, Hello there` could be labels, but they come again, or are as long as what follows.
    columns = [*zip_longest(*rows[first : first + 200], fillvalue="")]
    longer = any(_is_unlike(label, below) for label, *below in columns if label)
    return (
        first if longer and not any(label and label in below for label, *below in columns) else -1
    )


def _is_unlike(label: str, cells: list[str]) -> bool:
    words = sum(len(cell.split()) for cell in cells) / max(len(cells), 1)
    return words > len(label.split()) + 1.5 or any(cell[:1].isdigit() for cell in cells)


def _delimited(source: Source, known: Collection[str]) -> Iterator[Row]:
    lines, separators = source.lines(), _SEPARATORS
    if lines and (declared := _DECLARED.match(lines[0])):
        lines, separators = lines[1:], declared[1]

    def parsed(separator: str, **options: Any) -> Any:
        ended = (f"{line.rstrip(' ')}\n" for line in lines)
        return csv.reader(ended, delimiter=separator, skipinitialspace=True, **options)

    def evenness(separator: str) -> float:
        """The share of rows that are as wide as most are. A header settles it."""
        rows = [row for row in islice(parsed(separator), 200) if any(row)]
        if (at := _header([[x.strip() for x in row] for row in rows], known)) >= 0:
            return 2 * (len(rows[at]) > 1)
        [(width, count)] = (Counter(map(len, rows)) or Counter([1])).most_common(1)
        # With no header, `Ahoy, matey` is a sentence, as a writer of CSV puts no space there.
        spaced = sum(f"{separator} " in x and '"' not in x for x in lines[:200]) > len(rows) / 2
        return count / max(len(rows), 1) * (width > 1 and not spaced)

    try:
        best = max(separators, key=evenness)
        best = best if evenness(best) > 0.7 else _NO_SEPARATOR
    except csv.Error as error:
        raise StylizerError(f"{source.name} is not a table: {error}.") from error
    try:
        deque(rows := parsed(best, strict=True), 0)
    except csv.Error as error:
        if best in ("\t", _NO_SEPARATOR):  # These are often written with no quoting at all.
            return parsed(best, quoting=csv.QUOTE_NONE)
        raise StylizerError(
            f"{source.name} has a quote that never closes, or a stray one, by line {rows.line_num}."
        ) from error
    return parsed(best)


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
