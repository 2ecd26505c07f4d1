"""JSON, JSON Lines and Markdown."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from stylizer.corpus import limits
from stylizer.corpus.cards import is_card, read_card
from stylizer.corpus.found import Found
from stylizer.corpus.records import Record, read_records
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError
from stylizer.types import ImportOptions

_DROPPED_BLOCKS = {"heading_open": "headings", "fence": "blocks of code", "table_open": "tables"}
_DROPPED_BLOCKS |= {"code_block": "blocks of code", "html_block": "blocks of HTML"}


def read_json(source: Source, options: ImportOptions, *, by_line: bool) -> Found:
    records, cards = list[Record](), list[Found]()
    try:
        for document in _rows(source) if by_line else [_whole(source)]:
            if is_card(document):
                cards.append(read_card(document))
            else:
                records += _records(document, "text")
    except RecursionError as error:
        raise StylizerError(f"{source.name} is nested too deeply.") from error
    except ValueError as error:
        raise StylizerError(f"{source.name} holds a number that is too long.") from error
    if cards:
        dropped = sum((card.dropped for card in cards), Counter[str]())
        return Found(cards[0].kind, [line for card in cards for line in card.lines], dropped)
    return read_records("JSON", records, options, source.name)


def _whole(source: Source) -> Any:
    text = source.text(limits.MOST_PARSED_BYTES)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            return [*_rows(source)]
        raise _not_json(source, error.lineno, error) from error


def _rows(source: Source) -> Iterator[Any]:
    for number, line in enumerate(source.lines(), 1):
        try:
            yield json.loads(line.strip() or "null")
        except json.JSONDecodeError as error:
            raise _not_json(source, number, error) from error


def _not_json(source: Source, line: int, error: json.JSONDecodeError) -> StylizerError:
    return StylizerError(f"{source.name} is not JSON at line {line}: {error.msg.lower()}.")


def _records(value: Any, key: str) -> Iterator[Record]:
    """Each object's strings, at any depth. A string in a list takes the list's name."""
    if isinstance(value, str):
        yield {key: value}
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, key)
    elif isinstance(value, dict):
        own = {
            name: text for name, item in value.items() if (text := _flat(name, item)) is not None
        }
        if own:
            yield own
        is_message = not {"text", "content"}.isdisjoint(own)  # What it holds besides is no speech.
        for name, item in () if is_message else value.items():
            if name not in own:
                yield from _records(item, name)


def _flat(name: str, item: Any) -> str | None:
    """A field's text. Chat exports give a sender as an object, and a message as its pieces."""
    if isinstance(item, dict) and name in ("author", "sender", "from", "user"):
        item = item.get("name")
    elif isinstance(item, list) and name in ("text", "content"):
        objects = [each for each in item if isinstance(each, dict)]
        if objects and all("type" in each for each in objects):
            pieces = (each.get("text") if isinstance(each, dict) else each for each in item)
            item = "".join(each for each in pieces if isinstance(each, str))
    return item if isinstance(item, str) else None


def markdown_lines(source: Source, dropped: Counter[str]) -> list[str]:
    """The text of its paragraphs and list items, with a blank line after each."""
    from markdown_it import MarkdownIt

    text = source.text(limits.MOST_PARSED_BYTES // 3)
    lines = text.splitlines()
    if lines and lines[0].strip() == "---" and "---" in (rest := [*map(str.strip, lines[1:])]):
        dropped["front matter"] += 1
        text = "\n".join(lines[rest.index("---") + 2 :])
    tokens, found = MarkdownIt().enable(["table", "strikethrough"]).parse(text), []
    for last, token in zip([None, *tokens], tokens, strict=False):
        if reason := _DROPPED_BLOCKS.get(token.type):
            dropped[reason] += 1
        elif token.children and last and last.type == "paragraph_open":
            parts = (
                "\n" if part.type.endswith("break") else part.content
                for part in token.children
                if part.type not in ("image", "html_inline")
            )
            found += [*"".join(parts).splitlines(), ""]
    return found
