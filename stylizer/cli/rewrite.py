"""`stylizer rewrite`"""

import codecs
import json
import sys
from typing import Any, get_args

import click

from stylizer.api import Stylizer
from stylizer.cli.context import open_stylizer
from stylizer.errors import StylizerError
from stylizer.types import Method, RewriteRequest, parse


@click.command()
@click.argument("text", required=False)
@click.option("-p", "--persona", metavar="NAME", help="Default: the settings' persona.")
@click.option("--method", type=click.Choice(get_args(Method)))
@click.option("--strength", type=float, metavar="0..1", help="How much voice.")
@click.option("--jsonl", is_flag=True, help='Read {"persona", "text"} rows from standard input.')
def rewrite(text: str | None, jsonl: bool, **style: Any) -> None:
    """Say TEXT in a persona's voice."""
    if jsonl == (text is not None):
        raise click.UsageError("Give either TEXT or --jsonl.")
    stylizer = open_stylizer()
    if text is None:
        _rewrite_rows(stylizer, style)
        return
    result = stylizer.rewrite(text, **style)
    click.echo(result.text)
    if result.reason:
        click.echo(f"Unchanged: {result.reason}.", err=True)


def _rewrite_rows(stylizer: Stylizer, style: dict[str, Any]) -> None:
    """A bad row is answered in its place, so that the output stays in step with the input."""
    failures = []
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not (line := line.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        request = None
        try:
            request = parse(RewriteRequest, line, "Bad row")
            row = stylizer.rewrite(**style | request.model_dump(exclude_none=True)).model_dump()
        except StylizerError as error:
            failures.append(f"Line {number}: {error}")
            row = {"text": request and request.text, "styled": False, "reason": str(error), "ms": 0}
        click.echo(json.dumps(row, ensure_ascii=False).encode())
    if failures:
        raise StylizerError(failures[0])
