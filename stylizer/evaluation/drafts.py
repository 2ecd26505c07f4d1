"""Reads the replies to evaluate on."""

from pathlib import Path

from pydantic import BaseModel

from stylizer.corpus.lines import read_examples
from stylizer.errors import StylizerError
from stylizer.settings import read_yaml

_YAML = ".yml", ".yaml"


class _Variation(BaseModel):
    text: str | None = None


class _Domain(BaseModel):
    responses: dict[str, list[_Variation]] | None = None


def read_drafts(path: Path) -> list[str]:
    """From a file of one reply a line, or from a Rasa domain's file or folder."""
    if not path.is_dir() and path.suffix.lower() not in _YAML:
        return [*dict.fromkeys(read_examples(path))]
    files = sorted(f for f in path.rglob("*") if f.suffix in _YAML) if path.is_dir() else [path]
    texts = [
        variation.text.strip()
        for file in files
        for variations in (read_yaml(_Domain, file, "Bad domain").responses or {}).values()
        for variation in variations
        if variation.text and variation.text.strip()
    ]
    if not texts:
        raise StylizerError(f"{path} holds no responses with text.")
    return [*dict.fromkeys(texts)]
