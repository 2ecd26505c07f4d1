"""A folder for one session: its logs, and a copy of the demo that Rasa may write in."""

import shutil
import tempfile
import time
from pathlib import Path

import yaml

from stylizer.errors import StylizerError
from stylizer.paths import bundled, cache_dir

KEPT_SESSIONS = 10


def create_workspace(action_url: str) -> Path:
    """Copy `bot` and `actions` into a new folder, with the bot pointed at `action_url`."""
    try:
        sessions = cache_dir() / "shell"
        sessions.mkdir(parents=True, exist_ok=True)
        for old in sorted(sessions.iterdir(), reverse=True)[KEPT_SESSIONS - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=sessions))
        for name in ("bot", "actions"):
            _copy(bundled(name), folder / name)
    except OSError as error:
        raise StylizerError(f"Cannot write to the cache folder: {error}.") from error
    path = folder / "bot" / "endpoints.yml"
    endpoints = yaml.safe_load(path.read_text(encoding="utf-8"))
    endpoints["action_endpoint"]["url"] = action_url
    path.write_text(yaml.safe_dump(endpoints), encoding="utf-8")
    return folder


def _copy(source: Path, target: Path) -> None:
    """Sources and data only, and without their permissions: the original may be read-only."""
    for path in [*source.rglob("*.py"), *source.rglob("*.yml")]:
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
