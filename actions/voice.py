"""Let the user choose the voice of their own conversation.

Rasa renders an action's messages before it applies the action's slots. So each confirmation
passes the new values along under the slots' names, and the NLG class prefers those.
"""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from . import client, conversation
from .conversation import PERSONA_SLOT, STRENGTH_SLOT
from .wishes import wished_persona, wished_strength

Events = list[dict[str, Any]]


class SwitchPersona(Action):
    def name(self) -> str:
        return "action_switch_persona"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        if (personas := await _personas_or_apologise(dispatcher)) is None:
            return []
        name = wished_persona(conversation.message(tracker), personas.names)
        if name is None:
            choices = ", ".join(personas.names)
            dispatcher.utter_message(response="utter_persona_unknown", personas=choices)
            return []
        # After "talk normally" the new voice would be inaudible, so 0 goes back to the default.
        slots = {PERSONA_SLOT: name, STRENGTH_SLOT: conversation.strength(tracker) or None}
        return _confirm(dispatcher, "utter_persona_switched", slots)


class ListPersonas(Action):
    def name(self) -> str:
        return "action_list_personas"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        if personas := await _personas_or_apologise(dispatcher):
            dispatcher.utter_message(
                response="utter_personas",
                personas=", ".join(personas.names),
                current=conversation.persona(tracker) or personas.default,
            )
        return []


class SetStrength(Action):
    def name(self) -> str:
        return "action_set_strength"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        strength = wished_strength(conversation.message(tracker), conversation.strength(tracker))
        if strength is None:
            dispatcher.utter_message(response="utter_strength_unclear")
            return []
        if strength > 0 and await _personas_or_apologise(dispatcher) is None:
            return []
        response = "utter_strength_set" if strength > 0 else "utter_strength_off"
        return _confirm(dispatcher, response, {STRENGTH_SLOT: strength}, percent=f"{strength:.0%}")


async def picks_from_list(tracker: Tracker) -> bool:
    """Whether the message is a brief choice, such as "cowboy", from the list just offered."""
    message = conversation.message(tracker)
    offered = conversation.last_response(tracker) in ("utter_personas", "utter_persona_unknown")
    if not offered or len(message.split()) > 3:
        return False
    try:
        return wished_persona(message, (await client.personas()).names) is not None
    except client.ServiceError:
        return False


async def _personas_or_apologise(dispatcher: CollectingDispatcher) -> client.Personas | None:
    try:
        return await client.personas()
    except client.ServiceError:
        dispatcher.utter_message(response="utter_voices_unavailable")
        return None


def _confirm(
    dispatcher: CollectingDispatcher, response: str, slots: dict[str, Any], **variables: Any
) -> Events:
    dispatcher.utter_message(response=response, **slots, **variables)
    return [SlotSet(slot, value) for slot, value in slots.items()]
