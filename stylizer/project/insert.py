"""Adds to a user's YAML as text, so that every line of theirs stays as it is."""

import io
import json
import re
import textwrap
from typing import Any

from stylizer.corpus.responses import parser, read_document
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError

Items = list[Any] | dict[str, Any]

_NEXT_KEY = re.compile(r"[^\s#-]|---")


def dumped(data: Any) -> str:
    yaml = parser()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text := io.StringIO())
    return textwrap.dedent(text.getvalue())


def with_items(source: Source, additions: dict[str, Items]) -> bytes:
    """`additions` holds new items for some of the top-level keys."""
    try:
        text = source.data.decode()
    except UnicodeDecodeError:
        raise StylizerError(f"{source.name} is not UTF-8, which Rasa needs.") from None
    newline = "\r\n" if "\r\n" in text else "\n"
    lines, before = text.splitlines(keepends=True), read_document(source)
    for key, items in additions.items():
        if items:
            lines = _inserted(lines, key, items, newline)
    result = "".join(lines).encode()
    wanted = {key: _joined(before.get(key), items) for key, items in additions.items() if items}
    try:
        if _flat(read_document(Source(source.name, result))) == _flat({**before, **wanted}):
            return result
    except StylizerError:
        pass
    raise StylizerError(f"{source.name} is laid out in a way that cannot be added to safely.")


def _inserted(lines: list[str], key: str, items: Items, newline: str) -> list[str]:
    head = re.compile(rf"""(\ufeff?["']?{key}["']? *:)( *(?:\[ *\]|\{{ *\}}|null|~))?( *[\[{{])?""")
    at, found = next(((n, m) for n, x in enumerate(lines) if (m := head.match(x))), (0, None))
    if not found:
        new = "\n" * bool(lines) + dumped({key: items})
        return _spliced(lines, len(lines), new, newline)
    rest = lines[at][found.end() :]
    if found[3]:  # `intents: [greet, bye]`
        return [*lines[:at], f"{found[0]}{json.dumps(items)[1:-1]}, {rest}", *lines[at + 1 :]]
    end = next((n for n in range(at + 1, len(lines)) if _NEXT_KEY.match(lines[n])), len(lines))
    filled = [n for n in range(at + 1, end) if lines[n].strip()[:1] not in ("", "#")]
    indent = len(lines[filled[0]]) - len(lines[filled[0]].lstrip()) if filled else 2
    lines = [*lines[:at], found[1] + rest, *lines[at + 1 :]]
    new = textwrap.indent(dumped(items), " " * indent)
    return _spliced(lines, max(filled, default=at) + 1, new, newline)


def _spliced(lines: list[str], at: int, new: str, newline: str) -> list[str]:
    unended = at and not lines[at - 1].endswith("\n")
    added = ("\n" * bool(unended) + new).replace("\n", newline)
    return "".join([*lines[:at], added, *lines[at:]]).splitlines(keepends=True)


def _joined(old: Any, items: Items) -> Items:
    return [*(old or ()), *items] if isinstance(items, list) else {**(old or {}), **items}


def _flat(document: Any) -> dict[str, list[str]]:
    """Each top-level key's items, in any order."""

    def items(value: Any) -> list[Any]:
        return (
            [*value.items()]
            if isinstance(value, dict)
            else value
            if isinstance(value, list)
            else [value]
        )

    return {
        key: sorted(json.dumps(x, default=str) for x in items(v)) for key, v in document.items()
    }
