"""Tokens and their word classes."""

import hashlib
import json
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import regex
import yaml

from stylizer.paths import cache_dir

FIRST_MASK = 0xF0000  # A protected span stands in the text as one private-use character.
MASK = r"[\U000F0000-\U000FFFFD]"
WORD = r"(?:(?<!\p{L})')?\p{L}[\p{L}\p{M}]*(?:['-][\p{L}\p{M}]+)*"
_TOKEN = regex.compile(rf"<[a-z]+\d?>|{WORD}|\S")
_WORD = regex.compile(WORD)
_STRAIGHT = str.maketrans("’‘“”", "''\"\"")


class Token(NamedTuple):
    key: str  # In lower case, with straight quotes.
    start: int
    end: int


def load_data(path: Path) -> Any:
    """One of the package's YAML files. Every scalar is a string, `no` and `on` included."""
    source = path.read_bytes()
    # Parsing the phrasebook would be a third of the start-up, and JSON is read far faster.
    copy = cache_dir() / "data" / f"{hashlib.sha256(source).hexdigest()}.json"
    with suppress(OSError, ValueError):
        return json.loads(copy.read_bytes())
    data = yaml.load(source, yaml.CBaseLoader)
    with suppress(OSError):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(json.dumps(data))
    return data


CLASSES = {
    name: frozenset(members.split())
    for name, members in load_data(Path(__file__).with_name("classes.yaml")).items()
}
_CLOSED = "det", "prep", "aux", "subject", "object", "wh", "conjunction", "negation"
FUNCTION_WORDS = frozenset[str]().union(*(CLASSES[name] for name in _CLOSED))


def straighten(text: str) -> str:
    """Straight quotes for curly ones. Offsets do not move."""
    return text.translate(_STRAIGHT)


def tokens(text: str) -> list[Token]:
    return [Token(m[0].lower(), *m.span()) for m in _TOKEN.finditer(straighten(text))]


def words(text: str) -> list[str]:
    return _WORD.findall(straighten(text).lower())


def says(text: str, phrase: str) -> bool:
    """Whether the phrase's tokens stand together in the text, in any case."""
    return _spaced(phrase) in _spaced(text)


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return f" {' '.join(token.key for token in tokens(text))} "


def changes(old: str, new: str) -> list[tuple[str, str]]:
    """The stretches that differ, other than in case."""
    return [(_stretch(old, gone), _stretch(new, come)) for gone, come in _differing(old, new)]


def new_stretches(old: str, new: str) -> list[tuple[int, int]]:
    """Where in `new` its changes start and end."""
    return [(come[0].start, come[-1].end) for _, come in _differing(old, new) if come]


def _differing(old: str, new: str) -> list[tuple[list[Token], list[Token]]]:
    before, after = tokens(old), tokens(new)
    matcher = SequenceMatcher(
        None, [t.key for t in before], [t.key for t in after], len(new) > 2000
    )
    found = matcher.get_opcodes()
    return [(before[a:b], after[c:d]) for change, a, b, c, d in found if change != "equal"]


def _stretch(text: str, found: list[Token]) -> str:
    return text[found[0].start : found[-1].end] if found else ""


def is_mask(key: str) -> bool:
    return len(key) == 1 and ord(key) >= FIRST_MASK


def is_edge(key: str) -> bool:
    """Punctuation, or the empty key that stands for a sentence's edge."""
    return len(key) <= 1 and not key.isalnum() and not is_mask(key)


def is_negated(text: str) -> bool:
    return not CLASSES["negation"].isdisjoint(words(text))


def belongs(key: str, members: frozenset[str]) -> bool:
    """Whether `members`, which holds words and <class> names, covers a token."""
    return key in members or any(_in_class(key, name) for name in _class_names(members))


def capitalise(text: str) -> str:
    return regex.sub(r"^(['(]?)(\p{Ll})", lambda m: m[1] + m[2].upper(), text)


@cache
def _class_names(members: frozenset[str]) -> list[str]:
    return [member[1:-1] for member in members if member.startswith("<")]


def _in_class(key: str, name: str) -> bool:
    match name:
        case "edge":
            return is_edge(key)
        case "fact":
            return is_mask(key)
        case "ing":
            return key.endswith("ing") and key not in CLASSES["not_ing"]
        case "past" if key.endswith("ed"):
            return key not in CLASSES["not_past"]
    return key in CLASSES[name]
