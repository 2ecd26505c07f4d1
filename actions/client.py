"""The stylizer service, as the actions see it."""

import asyncio
import logging
import os
import re
from dataclasses import dataclass
from typing import Any

import aiohttp

DEFAULT_URL = "http://127.0.0.1:8750"
LOOKUP_SECONDS = 2.0
REPLY_SECONDS = float(os.environ.get("STYLIZER_CHAT_TIMEOUT") or 30)

logger = logging.getLogger(__name__)


class ServiceError(Exception):
    """The service gave no usable answer. `status` is set if it refused the request."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Personas:
    names: list[str]
    default: str


@dataclass(frozen=True)
class Reply:
    text: str
    draft: str


async def personas() -> Personas:
    """The personas in the store at this moment."""
    answer = await _call("GET", "/v1/personas", LOOKUP_SECONDS)
    match answer:
        case {"default": str(default), "personas": list(rows)}:
            names = [row.get("name") if isinstance(row, dict) else None for row in rows]
            return Personas(sorted(name for name in names if isinstance(name, str)), default)
    raise _logged("/v1/personas gave no list of personas")


async def reply(
    turns: list[dict[str, str]], recent: list[str], persona: str | None, strength: float | None
) -> Reply:
    """The dialogue model's answer to the last turn, as drafted and as voiced."""
    body = {"turns": turns, "recent": recent, "persona": persona, "strength": strength}
    match await _call("POST", "/v1/reply", REPLY_SECONDS, body):
        case {"text": str(text), "draft": str(draft)} if text.strip():
            return Reply(text, draft)
    raise _logged("/v1/reply gave no text")


async def rewrite(
    text: str,
    keep: list[str],
    recent: list[str],
    persona: str | None,
    strength: float | None,
    seconds: float,
) -> str:
    """`text` in the persona's voice, with the phrases in `keep` untouched."""
    body = {"text": text, "keep": keep, "recent": recent, "persona": persona, "strength": strength}
    match await _call("POST", "/v1/rewrite", seconds, body):
        case {"text": str(said)} if said.strip() and _facts(text, keep) <= _facts(said, keep):
            return said
    raise _logged("/v1/rewrite gave no usable text")


def _facts(text: str, keep: list[str]) -> set[str]:
    whole = (rf"(?<!\w){re.escape(phrase)}(?!\w)" for phrase in keep)
    return {found for each in (r"\d+", *whole) for found in re.findall(each, text)}


async def _call(method: str, path: str, seconds: float, body: dict[str, Any] | None = None) -> Any:
    url = (os.environ.get("STYLIZER_URL") or DEFAULT_URL).rstrip("/") + path
    timeout = aiohttp.ClientTimeout(total=seconds)
    token = os.environ.get("STYLIZER_TOKEN", "").strip()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if body:
        body = {key: x for key, x in body.items() if x is not None} | {"deadline": 0.9 * seconds}
    try:
        async with aiohttp.request(
            method, url, json=body, headers=headers, timeout=timeout
        ) as response:
            if response.status != 200:
                raise _logged(f"{path} answered {response.status}", response.status)
            return await response.json()
    except (aiohttp.ClientError, asyncio.TimeoutError, ValueError) as error:
        raise _logged(f"{path} failed: {type(error).__name__}") from error


def _logged(message: str, status: int | None = None) -> ServiceError:
    logger.warning("The stylizer service's %s", message)
    return ServiceError(message, status)
