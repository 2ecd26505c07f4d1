"""A folder for one session: its logs and endpoints, and a copy of the demo."""

import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

from stylizer.corpus.responses import domain_of, read_document
from stylizer.corpus.sources import load
from stylizer.errors import StylizerError
from stylizer.paths import bundled, cache_dir
from stylizer.project.connect import NLG

KEPT_SESSIONS = 10
_NLG_SECONDS = 10  # Generous, since the service shares its cores with Rasa.


def create_workspace(action_url: str, own: Path | None = None) -> Path:
    """A new folder. Without a bot of the user's `own`, the demo's is copied into it."""
    endpoints = _endpoints(own or bundled("bot"), action_url)
    try:
        sessions = cache_dir() / "shell"
        sessions.mkdir(parents=True, exist_ok=True)
        for old in sorted(sessions.iterdir(), reverse=True)[KEPT_SESSIONS - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=sessions))
        for name in ("bot", "actions") if not own else ():
            _copy(bundled(name), folder / name)
        (folder / "endpoints.yml").write_text(json.dumps(endpoints), encoding="utf-8")
    except OSError as error:
        raise StylizerError(f"Cannot write to the cache folder: {error}.") from error
    return folder


def _endpoints(bot: Path, action_url: str) -> dict[str, Any]:
    """The session's own servers, and none of the bot's tracker stores or event brokers."""
    if not domain_of(bot) or not (bot / "config.yml").is_file():
        raise StylizerError(f"{bot} is not a Rasa bot: it needs a config.yml and a domain.")
    file = bot / "endpoints.yml"
    nlg = read_document(load(file)).get("nlg") if file.exists() else None
    if not isinstance(nlg, dict) or nlg.get("type") != NLG:
        raise StylizerError(f"{bot} is not connected; run `stylizer connect {bot}`.")
    kept = {key: value for key, value in nlg.items() if key not in ("url", "token")}
    return {"action_endpoint": {"url": action_url}, "nlg": kept | {"timeout": _NLG_SECONDS}}


def _copy(source: Path, target: Path) -> None:
    """Sources and data only, and without their permissions: the original may be read-only."""
    for path in [*source.rglob("*.py"), *source.rglob("*.yml")]:
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
