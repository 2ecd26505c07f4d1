"""Tables that read well both in a terminal and on a page."""

from collections.abc import Mapping


def markdown(table: Mapping[str, Mapping[str, object]], corner: str = "system") -> str:
    head = [corner, *next(iter(table.values()))]
    rows = [head, *([name, *map(str, row.values())] for name, row in table.items())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
