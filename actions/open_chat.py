"""Answer whatever the bot has no script for, in the conversation's persona."""

from http import HTTPStatus
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import UserUtteranceReverted
from rasa_sdk.executor import CollectingDispatcher

from . import client, conversation
from .topics import scripted_response
from .voice import SwitchPersona, picks_from_list


class OpenChat(Action):
    def name(self) -> str:
        return "action_open_chat"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        if await picks_from_list(tracker):
            return await SwitchPersona().run(dispatcher, tracker, domain)
        dispatcher.utter_message(**await _answer(tracker, domain))
        return []


class OpenChatFallback(Action):
    """For RulePolicy's `core_fallback_action_name`, after which no rule says what comes next."""

    def name(self) -> str:
        return "action_open_chat_fallback"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        dispatcher.utter_message(**await _answer(tracker, domain))
        return [UserUtteranceReverted()]


async def _answer(tracker: Tracker, domain: Any) -> dict[str, Any]:
    message = conversation.message(tracker)
    if not message or message.startswith("/"):
        return {"response": "utter_default"}
    if response := scripted_response(domain, "message", message):
        return {"response": response}
    try:
        reply = await _reply(tracker)
    except client.ServiceError:
        return {"response": "utter_chat_unavailable"}
    if response := scripted_response(domain, "draft", reply.draft):
        return {"response": response}
    return {"text": reply.text, "plain_text": reply.draft}


async def _reply(tracker: Tracker) -> client.Reply:
    turns, recent = conversation.turns(tracker), conversation.recent(tracker)
    try:
        return await client.reply(
            turns, recent, conversation.persona(tracker), conversation.strength(tracker)
        )
    except client.ServiceError as error:
        if error.status != HTTPStatus.NOT_FOUND:
            raise
        # The persona was removed mid-conversation. Speak plainly, as scripted responses do.
        return await client.reply(turns, recent, conversation.owners_persona(tracker), strength=0.0)
