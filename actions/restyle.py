"""Give the raw text of your own actions the conversation's voice.

@restyled
class ShowBalance(Action): ...
"""

import asyncio
import functools
import inspect
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from . import client, conversation

Decorated = TypeVar("Decorated")
Call = Callable[[], Any]

SECONDS = 0.9  # For all of an action's messages.
MOST_KEPT = 100


def restyled(action: Decorated) -> Decorated:
    """For an action's class, or its `run`."""

    async def around(call: Call, dispatcher: CollectingDispatcher, tracker: Tracker) -> Any:
        first = len(dispatcher.messages)
        events = await _settled(call())
        await _restyle(dispatcher.messages[first:], tracker, events or [])
        return events

    return _wrapped(action, around)


def threaded(action: Decorated) -> Decorated:
    """Runs an action that is not async in a thread, where it holds up no other user.

    Put it below `restyled`. What the action uses must be safe to use from any thread.
    """

    async def around(call: Call, *_: object) -> Any:
        return await _settled(await asyncio.to_thread(call))

    return _wrapped(action, around)


def _wrapped(action: Any, around: Callable[..., Awaitable[Any]]) -> Any:
    if isinstance(action, type):  # It is changed in place, as the action server pickles it.
        action.run = _wrapped(action.run, around)  # type: ignore[attr-defined]
        return action

    @functools.wraps(action)
    async def run(
        self: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> Any:
        return await around(lambda: action(self, dispatcher, tracker, domain), dispatcher, tracker)

    return run


async def _settled(result: Any) -> Any:
    return await result if inspect.isawaitable(result) else result


async def _restyle(messages: list[dict[str, Any]], tracker: Tracker, events: list[Any]) -> None:
    slots = tracker.slots | {e["name"]: e.get("value") for e in events if e.get("event") == "slot"}
    persona = slots.get(conversation.PERSONA_SLOT) or conversation.persona(tracker)
    strength, recent = slots.get(conversation.STRENGTH_SLOT), conversation.recent(tracker)
    values = {
        *_strings([slots, [e.get("value") for e in tracker.latest_message.get("entities") or ()]])
    }
    deadline = time.monotonic() + SECONDS
    for message in messages:
        text, left = message.get("text"), deadline - time.monotonic()
        wanted = message.get("rephrase", True) and not message.get("response")
        if not (wanted and text and isinstance(text, str)) or "plain_text" in message:
            continue
        # The text is filled already, so the service is told which words came from slots.
        keep = sorted(value for value in values if value.lower() in text.lower())
        if strength == 0 or left <= 0 or len(keep) > MOST_KEPT:
            continue
        try:
            said = await client.rewrite(text, keep, recent, persona, strength, left)
        except client.ServiceError:
            return
        message.update(text=said, plain_text=text)
        recent = [*recent[1:], said[: conversation.MAX_CHARACTERS]]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str) and len(value.strip()) > 1:
        yield value.strip()
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
