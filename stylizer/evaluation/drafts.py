"""Reads the replies to evaluate on."""

from pathlib import Path

from stylizer.corpus.reader import read_examples
from stylizer.corpus.responses import response_sources, templates
from stylizer.errors import StylizerError


def read_drafts(path: Path) -> list[str]:
    """From a file of one reply a line, or from a Rasa domain's file or folder."""
    if not path.is_dir() and path.suffix.lower() not in (".yml", ".yaml"):
        return [*dict.fromkeys(read_examples(path, format="lines"))]
    sources = response_sources([path])
    if not (texts := [text.strip() for each in sources for _, text in templates(each, every=True)]):
        raise StylizerError(f"{path} holds no responses with text.")
    return [*dict.fromkeys(texts)]
