"""Give a Rasa bot any voice from a few example lines, without changing what it meant."""

from stylizer.api import Stylizer
from stylizer.corpus.lines import read_examples
from stylizer.errors import StylizerError, UnavailableError, UnknownPersonaError
from stylizer.settings import Settings
from stylizer.types import Explanation, PersonaInfo, Reply, Rewrite, Turn

__all__ = [
    "Explanation",
    "PersonaInfo",
    "Reply",
    "Rewrite",
    "Settings",
    "Stylizer",
    "StylizerError",
    "Turn",
    "UnavailableError",
    "UnknownPersonaError",
    "read_examples",
]
