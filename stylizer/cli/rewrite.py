"""`stylizer rewrite`"""

import codecs
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, get_args

import click

from stylizer.cli.context import open_stylizer, persona_option
from stylizer.errors import StylizerError
from stylizer.types import Decoding, Explanation, Method, Rewrite, RewriteRequest, parse


@click.command()
@click.argument("text", required=False)
@persona_option
@click.option("--method", type=click.Choice(get_args(Method)), help="Default: the persona's own.")
@click.option("--strength", type=float, metavar="0..1", help="How much voice.")
@click.option(
    "--decoding",
    type=click.Choice(get_args(Decoding)),
    default="faithful",
    help="Free can change the meaning.",
)
@click.option("--toward", metavar="SENTENCE", help="Guides in place of the nearest example.")
@click.option("--explain", is_flag=True, help="Show the guidance, edits and candidates.")
@click.option("--jsonl", is_flag=True, help='Read {"persona", "text"} rows from standard input.')
def rewrite(text: str | None, jsonl: bool, explain: bool, **style: Any) -> None:
    """Say TEXT in a persona's voice."""
    if jsonl == (text is not None):
        raise click.UsageError("Give either TEXT or --jsonl.")
    stylizer = open_stylizer()
    if text is None:
        _rewrite_rows(stylizer.explain if explain else stylizer.rewrite, style)
        return
    result = (stylizer.explain if explain else stylizer.rewrite)(text, **style)
    shown = _explained(result) if isinstance(result, Explanation) else ()
    click.echo("\n".join([result.text, *shown]))
    if result.reason:
        click.echo(f"Unchanged: {result.reason}.", err=True)


def _explained(result: Explanation) -> Iterator[str]:
    yield f"\nmethod: {result.method}, at strength {result.strength}"
    if result.approved:
        yield "This is an approved line."
    for passage in result.passages:
        yield f"\nplain: {passage.plain}"
        yield from (f"guidance: {line}" for line in passage.guidance)
        yield f"habits: {', '.join(passage.habits) or 'none'}"
        if passage.reason:
            yield f"unchanged: {passage.reason}"
        for each in passage.candidates:
            yield f"{'*' if each.text == passage.text else '-'} {each.text}"
            yield "    edits: " + " | ".join(f"{old} -> {new}".strip() for old, new in each.edits)
            marks = f"sense {each.sense:.2f}, meaning {each.meaning:.2f}, voice {each.voice:.2f}"
            yield f"    score {each.score:.2f}; {marks}"
            if each.refused:
                yield f"    refused: {each.refused}"


def _rewrite_rows(call: Callable[..., Rewrite], style: dict[str, Any]) -> None:
    """A bad row is answered in its place, so that the output stays in step with the input."""
    failures = []
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not (line := line.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        request = None
        try:
            request = parse(RewriteRequest, line, "Bad row")
            given = request.model_dump(exclude_none=True, exclude_unset=True)
            row = call(**style | given).model_dump()
        except StylizerError as error:
            failures.append(f"Line {number}: {error}")
            row = {"text": request and request.text, "styled": False, "reason": str(error), "ms": 0}
        click.echo(json.dumps(row, ensure_ascii=False).encode())
    if failures:
        raise StylizerError(failures[0])
