"""Give a Rasa bot any voice from a few example lines, without changing what it meant."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from stylizer.errors import (
    AmbiguousError,
    ConflictError,
    StylizerError,
    TooLargeError,
    UnavailableError,
    UnknownPersonaError,
)

if TYPE_CHECKING:
    from stylizer.api import Stylizer
    from stylizer.corpus.reader import read_examples
    from stylizer.settings import Settings
    from stylizer.types import (
        Decision,
        Explanation,
        ImportReport,
        PersonaInfo,
        Reply,
        Rewrite,
        Turn,
    )

__all__ = [
    "AmbiguousError",
    "ConflictError",
    "Decision",
    "Explanation",
    "ImportReport",
    "PersonaInfo",
    "Reply",
    "Rewrite",
    "Settings",
    "Stylizer",
    "StylizerError",
    "TooLargeError",
    "Turn",
    "UnavailableError",
    "UnknownPersonaError",
    "read_examples",
]

_MODULES = {"Stylizer": "api", "Settings": "settings", "read_examples": "corpus.reader"}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that a command pays only for what it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'stylizer' has no attribute {name!r}")
    return getattr(import_module(f"stylizer.{_MODULES.get(name, 'types')}"), name)
