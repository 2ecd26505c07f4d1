"""Looks over a set-up, and says what to mend."""

import json
import os
import shutil
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from stylizer import paths
from stylizer.api import Stylizer
from stylizer.corpus.responses import read_document
from stylizer.corpus.sources import load
from stylizer.errors import StylizerError
from stylizer.project.connect import plan
from stylizer.settings import Settings

_DEFAULT_URL = "http://127.0.0.1:8750"
_LEAST_DISK = 500_000_000


class Finding(NamedTuple):
    subject: str
    fine: bool
    text: str


def examine(settings_file: Path | None, bot: Path | None) -> Iterator[Finding]:
    """Each check runs only if what it rests on is fine."""
    opened: list[Stylizer] = []

    def store() -> str:
        opened.append(Stylizer(Settings.load(settings_file)))
        return f"{len(opened[0].personas.all())} personas"

    yield _tried("disk", _disk)
    yield _tried("settings and store", store)
    for stylizer in opened:
        yield (persona := _tried("default persona", lambda: _persona(opened[0])))
        if persona.fine:
            yield _tried("models", lambda: _models(opened[0]))
        if stylizer.settings.dialogue.model:
            yield _tried("dialogue model", lambda: _dialogue(opened[0]))
        stylizer.personas.close()
    if bot:
        yield _tried("bot", lambda: _bot(bot))
    yield _tried("service", lambda: _service(bot))


def _tried(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, check())
    except StylizerError as error:
        return Finding(subject, False, str(error))


def _disk() -> str:
    for folder in (paths.home(), paths.cache_dir()):
        place = next(each for each in (folder, *folder.parents) if each.exists())
        if (free := shutil.disk_usage(place).free) < _LEAST_DISK:
            raise StylizerError(f"The disk of {folder} has only {free // 10**6} MB free.")
    return "there is room"


def _persona(stylizer: Stylizer) -> str:
    variables = [name for name in os.environ if name.startswith("STYLIZER_PERSONA")]
    for variable in variables:
        try:
            stylizer.personas.get(os.environ[variable] or stylizer.settings.persona)
        except StylizerError as error:
            raise StylizerError(f"{variable} is wrong. {error}") from error
    return stylizer.personas.get(stylizer.settings.persona).name


def _models(stylizer: Stylizer) -> str:
    return f'"Your table is ready." became "{stylizer.rewrite("Your table is ready.").text}"'


def _dialogue(stylizer: Stylizer) -> str:
    return f'"Hello" was answered "{stylizer.engine.dialogue().complete([("user", "Hello")])}"'


def _bot(bot: Path) -> str:
    if lacking := plan(bot, open_chat=False).files:
        names = ", ".join(str(file.relative_to(bot)) for file in [*lacking][:3])
        raise StylizerError(f"It is not fully connected ({names}); run `stylizer connect {bot}`.")
    return "connected"


def _service(bot: Path | None) -> str:
    endpoints = bot / "endpoints.yml" if bot else None
    nlg = read_document(load(endpoints)).get("nlg") if endpoints and endpoints.exists() else None
    own = isinstance(nlg, dict) and nlg.get("type", "").startswith("stylizer") and nlg.get("url")
    named = os.path.expandvars(str(own or "")) or os.environ.get("STYLIZER_URL")
    url = (named or _DEFAULT_URL).rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise StylizerError(f"The service's address, {url}, must begin with http:// or https://.")
    request = urllib.request.Request(f"{url}/v1/personas")
    if token := os.environ.get("STYLIZER_TOKEN", "").strip():
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    try:
        with urllib.request.urlopen(request, timeout=5) as response:
            return f"{url} has {len(json.load(response)['personas'])} personas"
    except urllib.error.HTTPError as error:
        advice = "; set STYLIZER_TOKEN to the service's" * (error.code == 401)
        raise StylizerError(f"{url} answers {error.code} {error.reason}{advice}.") from error
    except OSError as error:
        if not named and isinstance(getattr(error, "reason", None), ConnectionRefusedError):
            return "not running. `stylizer shell` starts its own; elsewhere run `stylizer serve`"
        raise StylizerError(f"Nothing answers at {url}, so the bot speaks plainly.") from error
    except (ValueError, LookupError, TypeError) as error:
        raise StylizerError(f"What answers at {url} is not the stylizer.") from error
