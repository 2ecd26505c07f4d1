"""Say every scripted response of a Rasa bot in the conversation's persona.

Copy this file into the bot's folder, outside `actions`, and add to endpoints.yml:

    nlg:
      type: stylizer_nlg.StylizerNLG
"""

import asyncio
import copy
import logging
import os
import re
from typing import Any

import aiohttp
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

DEFAULT_URL = "http://127.0.0.1:8750"
DEFAULT_SECONDS = 3.0
RECENT_MESSAGES = 4
MAX_CHARACTERS = 2000

_BRACES = re.compile(r"{[^{}]*}|[{}]")

logger = logging.getLogger(__name__)


class StylizerNLG(TemplatedNaturalLanguageGenerator):
    """Rasa's own templating, with the text restyled before its slots are filled."""

    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        super().__init__(domain.responses)
        options = endpoint_config.kwargs
        url = endpoint_config.url or os.environ.get("STYLIZER_URL") or DEFAULT_URL
        self._url = url.rstrip("/") + "/v1/rewrite"
        self._timeout = aiohttp.ClientTimeout(total=float(options.get("timeout", DEFAULT_SECONDS)))
        self._rephrase_all = options.get("rephrase_all", True)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        slots = tracker.current_slot_values()
        chosen = self._random_response_for(utter_action, output_channel, slots)
        if chosen is None:
            return None
        response: dict[str, Any] = copy.deepcopy(chosen)
        template = response.get("text")
        if template and (response.get("metadata") or {}).get("rephrase", self._rephrase_all):
            # An action's arguments come first: the slots that it sets have not been applied yet.
            response["text"] = await self._restyle(template, slots | kwargs, _recent(tracker))
            # Kept in the tracker, for open chat to use as context.
            plain = self._fill_response({"text": template}, slots, **kwargs)
            response["plain_text"] = plain["text"]
        return self._fill_response(response, slots, **kwargs)

    async def _restyle(self, template: str, values: dict[str, Any], recent: list[str]) -> str:
        """The template in the persona's voice, or as it is if anything goes wrong."""
        body = {
            "text": template,
            "persona": values.get("persona") or os.environ.get("STYLIZER_PERSONA") or None,
            "strength": values.get("persona_strength"),
            "recent": recent,
        }
        if body["strength"] == 0:
            return template
        try:
            async with aiohttp.request(
                "POST",
                self._url,
                json={key: value for key, value in body.items() if value is not None},
                timeout=self._timeout,
                raise_for_status=True,
            ) as response:
                answer = await response.json()
        except (aiohttp.ClientError, asyncio.TimeoutError, ValueError) as error:
            logger.warning("Speaking plainly: %s %s", type(error).__name__, error)
            return template
        match answer:
            case {"text": str(text)} if text.strip() and _braces(text) == _braces(template):
                return text
        logger.warning("Speaking plainly: the restyled text is missing or has other placeholders")
        return template


def _braces(text: str) -> list[str]:
    """Placeholders and lone braces: a stray one would make Rasa's templating raise."""
    return sorted(_BRACES.findall(text))


def _recent(tracker: DialogueStateTracker) -> list[str]:
    said = [event.text for event in tracker.events if isinstance(event, BotUttered) and event.text]
    return [text[:MAX_CHARACTERS] for text in said[-RECENT_MESSAGES:]]
