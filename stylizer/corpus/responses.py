"""A bot's responses, in its domain and, for retrieval intents, in its data."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from stylizer.corpus.limits import MOST_YAML_BYTES
from stylizer.corpus.sources import Input, Source, Upload, files_in, load, load_all
from stylizer.errors import StylizerError

_MOST_VARIATIONS = 100_000  # Aliases can multiply a small file.


def parser() -> YAML:
    """YAML 1.2, as Rasa reads it, where `no` is a word. It keeps comments and quotes."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    return yaml


def read_document(source: Source) -> Any:
    try:
        document = parser().load(source.text(MOST_YAML_BYTES))
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}: {error.problem}" if mark else ""  # type: ignore[union-attr]
        raise StylizerError(f"{source.name} is not YAML{where}.") from error
    if not isinstance(document, dict | None):
        raise StylizerError(f"{source.name} is not a Rasa file: it has no keys.")
    return {} if document is None else document


def yaml_files(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if file.suffix.lower() in (".yml", ".yaml")]


def domain_of(bot: Path) -> Path | None:
    """The bot's domain: a file, or a folder of them."""
    places = bot / "domain.yml", bot / "domain.yaml", bot / "domain"
    return next((place for place in places if place.exists()), None)


def domain_files(bot: Path) -> list[Path]:
    domain = domain_of(bot)
    return [] if not domain else yaml_files(domain) if domain.is_dir() else [domain]


def response_files(path: Path) -> list[Path]:
    """Of a bot's folder, of a domain's folder, or one file."""
    if not path.is_dir():
        return [path]
    if not domain_of(path):
        return yaml_files(path)
    data = yaml_files(path / "data")
    return domain_files(path) + [file for file in data if b"responses" in load(file).data]


def response_sources(bot: Iterable[Input]) -> list[Source]:
    found = ([each] if isinstance(each, Upload) else response_files(Path(each)) for each in bot)
    return [*load_all(file for files in found for file in files)]


def variations(document: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    """Each response, with its list of variations."""
    responses, seen = document.get("responses") or {}, 0
    if not isinstance(responses, dict):
        raise StylizerError(f"In {name}, `responses` is not a mapping of names.")
    for response, own in responses.items():
        if not isinstance(own, list) or not all(isinstance(each, dict) for each in own):
            raise StylizerError(f"In {name}, {response} is not a list of variations.")
        if (seen := seen + len(own)) > _MOST_VARIATIONS:
            raise StylizerError(f"{name} has over the {_MOST_VARIATIONS:,} variations allowed.")
        yield str(response), own


def template_of(variation: dict[str, Any], *, every: bool = False) -> str | None:
    """Its text, unless it is marked `rephrase: false` and not `every` one is wanted."""
    text, metadata = variation.get("text"), variation.get("metadata")
    fixed = isinstance(metadata, dict) and metadata.get("rephrase") is False
    return str(text) if isinstance(text, str) and text.strip() and (every or not fixed) else None


def templates(source: Source, *, every: bool = False) -> list[tuple[str, str]]:
    """Each response's name with each of its templates."""
    return [
        (response, text)
        for response, own in variations(read_document(source), source.name)
        for variation in own
        if (text := template_of(variation, every=every))
    ]
