"""Where things live on disk."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

PACKAGE = Path(__file__).parent
WEIGHTS = PACKAGE / "weights"


def home() -> Path:
    """The folder of the store and the settings file."""
    chosen = os.environ.get("STYLIZER_HOME")
    return (
        Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("stylizer")
    )


def cache_dir() -> Path:
    """The folder of everything that can be rebuilt: exported models and Rasa's environment."""
    return platformdirs.user_cache_path("stylizer")


def bundled(name: Literal["actions", "bot", "configs"]) -> Path:
    """A read-only folder that a wheel carries inside the package and a checkout beside it."""
    inside = PACKAGE / "bundled" / name
    return inside if inside.is_dir() else PACKAGE.parent / name
