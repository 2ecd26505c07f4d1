"""Say every scripted response of a Rasa bot in the conversation's persona.

`stylizer connect` copies this file into the bot's folder, and adds to endpoints.yml:

    nlg:
      type: stylizer_nlg.StylizerNLG
"""

import asyncio
import copy
import logging
import os
import re
import time
from collections import OrderedDict
from itertools import islice
from typing import Any

import aiohttp
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

DEFAULT_URL = "http://127.0.0.1:8750"
DEFAULT_SECONDS = 2.0  # For a whole turn. Chat platforms send a message again after 3.
RECENT_MESSAGES = 4
MAX_CHARACTERS = 2000
TURNS_REMEMBERED = 10_000

_BRACES = re.compile(r"{[^{}]*}|[{}]")
_PLACEHOLDER = re.compile(r"{([^\n{}]+)}")
_ESCAPED = re.compile(r"({{|}})|" + _PLACEHOLDER.pattern)
_FILLED = "text", "image", "custom", "buttons", "attachment", "quick_replies"

logger = logging.getLogger(__name__)


class StylizerNLG(TemplatedNaturalLanguageGenerator):
    """Rasa's own choice of response, with the text restyled before its slots are filled."""

    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        super().__init__(domain.responses)
        options = endpoint_config.kwargs
        url = endpoint_config.url or os.environ.get("STYLIZER_URL") or DEFAULT_URL
        self._url = url.rstrip("/") + "/v1/rewrite"
        token = (endpoint_config.token or os.environ.get("STYLIZER_TOKEN", "")).strip()
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._seconds = float(options.get("timeout", DEFAULT_SECONDS))
        self._rephrase_all = options.get("rephrase_all", True)
        self._spent: OrderedDict[object, float] = OrderedDict()

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        slots = tracker.current_slot_values()
        chosen = self._random_response_for(utter_action, output_channel, slots)
        if chosen is None:
            return None
        # An action's arguments come first: the slots that it sets have not been applied yet.
        response, values = copy.deepcopy(chosen), slots | kwargs
        template = response.get("text")
        if template and (response.get("metadata") or {}).get("rephrase", self._rephrase_all):
            response["text"] = await self._restyle(template, values, tracker)
            response["plain_text"] = fill(template, values)  # For open chat to use as context.
        return {key: fill(x, values) if key in _FILLED else x for key, x in response.items()}

    async def _restyle(
        self, template: str, values: dict[str, Any], tracker: DialogueStateTracker
    ) -> str:
        """The template in the persona's voice, or as it is if anything goes wrong."""
        message = tracker.latest_message
        turn = tracker.sender_id, message.message_id or message.timestamp
        left, started = self._seconds - self._spent.get(turn, 0), time.monotonic()
        body = {
            "text": template,
            "persona": _persona(values, tracker),
            "strength": values.get("persona_strength"),
            "recent": _recent(tracker),
            "deadline": 0.9 * left,
        }
        if body["strength"] == 0:
            return template
        if left < 0.01:
            logger.warning("Speaking plainly: this turn has used up its `timeout`")
            return template
        try:
            async with aiohttp.request(
                "POST",
                self._url,
                json={key: value for key, value in body.items() if value is not None},
                headers=self._headers,
                timeout=aiohttp.ClientTimeout(total=left),
            ) as response:
                answer = await response.json() if response.status == 200 else None
        except (aiohttp.ClientError, asyncio.TimeoutError, ValueError, TypeError) as error:
            logger.warning("Speaking plainly: the stylizer failed with %s", type(error).__name__)
            return template
        finally:
            self._spent[turn] = self._spent.get(turn, 0) + time.monotonic() - started
            if len(self._spent) > TURNS_REMEMBERED:
                self._spent.popitem(last=False)
        match answer:
            case {"text": str(text)} if text.strip() and _braces(text) == _braces(template):
                return text
        logger.warning("Speaking plainly: the stylizer gave no usable text (%d)", response.status)
        return template


def fill(template: Any, values: dict[str, Any]) -> Any:
    """As Rasa fills a response, without its faults.

    Rasa leaves a template unfilled if a value holds `0[`, or if it has braces that name no slot,
    and raises on a lone brace.
    """
    if isinstance(template, dict):
        return {key: fill(each, values) for key, each in template.items()}
    if isinstance(template, list):
        return [fill(each, values) for each in template]
    if not isinstance(template, str):
        return template

    def filled(found: re.Match[str]) -> str:
        if found.re is _ESCAPED and found[1]:
            return found[1][0]
        name = found[0][1:-1]
        return str(values[name]) if name in values else found[0]

    # Doubled braces stand for single ones, but `}}` alone is the end of nested JSON.
    return (_ESCAPED if "{{" in template else _PLACEHOLDER).sub(filled, template)


def _persona(values: dict[str, Any], tracker: DialogueStateTracker) -> str | None:
    """From the slot, the message's metadata, the channel or the default."""
    metadata = tracker.latest_message.metadata
    channel = re.sub(r"\W", "_", tracker.get_latest_input_channel() or "").upper()
    return (
        values.get("persona")
        or (metadata.get("persona") if isinstance(metadata, dict) else None)
        or os.environ.get(f"STYLIZER_PERSONA_{channel}")
        or os.environ.get("STYLIZER_PERSONA")
        or None
    )


def _braces(text: str) -> list[str]:
    return sorted(_BRACES.findall(text))


def _recent(tracker: DialogueStateTracker) -> list[str]:
    said = (x.text for x in reversed(tracker.events) if isinstance(x, BotUttered) and x.text)
    return [text[:MAX_CHARACTERS] for text in islice(said, RECENT_MESSAGES)][::-1]
