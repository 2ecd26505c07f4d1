"""Prepared lines as a spreadsheet, and the decisions that were made in it."""

import io
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import get_args

from stylizer.corpus.found import folded
from stylizer.corpus.sources import Input, load
from stylizer.corpus.tables import read_tables
from stylizer.errors import ConflictError, StylizerError
from stylizer.types import Decision, PreparedLine, Status, parse

_WIDTHS = {"response": 28, "template": 60, "text": 60, "status": 12, "note": 30, "key": 16}
_OLD = "old voice"  # Of an approved line that awaits confirming.
_STATUSES = {"approve": "approved", "yes": "approved", "reject": "rejected", "no": "rejected"}
_STATUSES |= {"": "pending", _OLD: "pending"} | {status: status for status in get_args(Status)}


def write_sheet(lines: Sequence[PreparedLine]) -> bytes:
    """In XLSX, where a cell can be marked as text. In CSV, `=1+1` would be a formula."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    rows = [
        [x.response, x.template, x.text, _status(x), "bold: check the meaning" * x.bold, _key(x)]
        for x in lines
        if not x.withdrawn
    ]
    for number, row in enumerate([[*_WIDTHS], *rows], 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", text))
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment, cell.font = (
                Alignment(wrap_text=True, vertical="top"),
                Font(b=number == 1),
            )
    for letter, width in zip("ABCDEF", _WIDTHS.values(), strict=True):
        sheet.column_dimensions[letter].width = width
    choices = DataValidation("list", formula1=f'"{",".join(get_args(Status))}"')
    choices.add(f"D2:D{len(rows) + 2}")
    sheet.add_data_validation(choices)
    sheet.freeze_panes = "A2"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def read_sheet(file: Input, lines: Sequence[PreparedLine]) -> list[Decision]:
    """Of the rows that were changed in the sheet. `lines` are as the store has them now."""
    source, by_id, decisions = load(file), {str(line.id): line for line in lines}, []
    for found in read_tables(source, _WIDTHS, Counter()):
        row = {folded(name): cell for name, cell in found.items()}
        if "key" not in row or not row["key"]:
            raise StylizerError(
                f"{source.name} has a row with no key: {row.get('text', '')[:60]!r}."
            )
        number, _, seal = row["key"].removeprefix("line ").partition("/")
        text, status = row.get("text", ""), folded(row.get("status", ""))
        if seal == _seal(text, status):
            continue
        if not (line := by_id.get(number)) or _flat(line.template) != _flat(
            row.get("template", "")
        ):
            raise StylizerError(f"The template in the row of line {number} is not this persona's.")
        if status not in _STATUSES:
            raise StylizerError(
                f"The row keyed line {number} has the status {status!r}; write approved, rejected or pending."
            )
        if _seal(text, _STATUSES[status]) == _seal(line.text, _status(line)):
            continue  # The sheet has been applied before.
        if row["key"] != _key(line):
            raise ConflictError(
                f"The row keyed line {number} has changed since this sheet was written; write a new one."
            )
        edited = None if _flat(text) == _flat(line.text) else text
        fields = {"id": line.id, "status": _STATUSES[status], "text": edited}
        decisions.append(parse(Decision, fields, f"Line {number}"))
    return decisions


def _status(line: PreparedLine) -> str:
    return _OLD if line.status == "approved" and line.old_voice else line.status


def _key(line: PreparedLine) -> str:
    return f"line {line.id}/{_seal(line.text, _status(line))}"


def _seal(text: str, status: str) -> str:
    return f"{zlib.crc32(f'{status} {_flat(text)}'.encode()):08x}"


def _flat(text: str) -> str:
    """Line breaks count, as a blank line parts two messages."""
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
