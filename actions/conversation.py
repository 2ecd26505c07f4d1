"""What the actions read from Rasa's tracker."""

import os
import re
from typing import Any

from rasa_sdk import Tracker

PERSONA_SLOT = "persona"
STRENGTH_SLOT = "persona_strength"
MAX_TURNS = 6
MAX_CHARACTERS = 2000


def persona(tracker: Tracker) -> str | None:
    """From the slot, the message's metadata or the channel. None leaves it to the service."""
    metadata = (tracker.get_last_event_for("user") or {}).get("metadata")
    return (
        tracker.slots.get(PERSONA_SLOT)
        or (metadata.get("persona") if isinstance(metadata, dict) else None)
        or owners_persona(tracker)
    )


def owners_persona(tracker: Tracker) -> str | None:
    """The channel's, or the bot's: those that no user can choose."""
    channel = re.sub(r"\W", "_", tracker.get_latest_input_channel() or "").upper()
    return (
        os.environ.get(f"STYLIZER_PERSONA_{channel}") or os.environ.get("STYLIZER_PERSONA") or None
    )


def strength(tracker: Tracker) -> float | None:
    """This conversation's strength. None leaves the choice to the service."""
    value = tracker.get_slot(STRENGTH_SLOT)
    return None if value is None else float(value)


def message(tracker: Tracker) -> str:
    """The user's latest words, or the payload of the button that they pressed."""
    return str(tracker.latest_message.get("text") or "").strip()


def last_response(tracker: Tracker) -> str | None:
    """The name of the response that the bot said last, if it was a scripted one."""
    event = tracker.get_last_event_for("bot") or {}
    return (event.get("metadata") or {}).get("utter_action")


def turns(tracker: Tracker) -> list[dict[str, str]]:
    """The last few turns, ending with the user's latest message.

    The bot's turns are given in their plain words where those were kept, so that the dialogue
    model does not imitate a voice, least of all one that the user has since turned off.
    """
    said = [event for event in tracker.events_after_latest_restart() if _is_speech(event)]
    while said and said[-1]["event"] != "user":
        said.pop()
    return [
        {
            "speaker": event["event"],
            "text": (_plain_text(event) or event["text"])[:MAX_CHARACTERS],
        }
        for event in said[-MAX_TURNS:]
    ]


def recent(tracker: Tracker) -> list[str]:
    """The bot's last few messages as they were said, so that the voice does not repeat itself."""
    said = [event for event in tracker.events if event.get("event") == "bot" and _is_speech(event)]
    return [event["text"][:MAX_CHARACTERS] for event in said[-MAX_TURNS // 2 :]]


def _is_speech(event: dict[str, Any]) -> bool:
    text = (event.get("text") or "").strip()
    return event.get("event") in ("user", "bot") and bool(text) and not text.startswith("/")


def _plain_text(event: dict[str, Any]) -> str | None:
    # A user event's metadata comes from the channel, not from the bot.
    return (event.get("metadata") or {}).get("plain_text") if event["event"] == "bot" else None
