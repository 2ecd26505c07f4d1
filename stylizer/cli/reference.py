"""docs/cli.md, from the commands' own help. `make docs` writes it."""

from collections.abc import Iterator

import click

from stylizer.cli import main

_HEAD = "# Commands\n\nEach command's `--help`, as `make docs` writes it."


def page() -> str:
    return "\n\n".join([_HEAD, *_sections(main, "stylizer", None)]) + "\n"


def _sections(command: click.Command, name: str, parent: click.Context | None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, max_content_width=100)
    yield f"## {context.command_path}\n\n```\n{command.get_help(context)}\n```"
    if isinstance(command, click.Group):
        for own, each in command.commands.items():
            yield from _sections(each, own, context)


if __name__ == "__main__":
    click.echo(page(), nl=False)
