"""The demo's order form. Serve it with `rasa run actions --actions bot.pie_shop`."""

import random
import re
from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

# The action server registers every action that has been imported.
from actions import conversation, open_chat, voice  # noqa: F401

MOST_PIES = 12
ORDER_SLOTS = ("pie", "quantity", "customer", "confirmed")
QUITTING_INTENTS = ("cancel", "goodbye")
ANSWERING_INTENTS = ("order_pie", "inform", "affirm", "deny")
UNSCRIPTED_INTENTS = ("chitchat", "nlu_fallback")

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {
    "half a dozen": 6,
    "a dozen": 12,
    "a couple": 2,
    **{word: value for value, word in enumerate(_COUNTING.split())},
}
_NUMBER = re.compile(
    rf"(?<![\w.])(?<!\w-)(-?\d{{1,6}}(?:[.,]\d+)?|{'|'.join(_NUMBER_WORDS)})\b"
    r"(?! (?:dozen|hundred|thousand|million))"
)
_CORRECTION = re.compile(r"\b(?:make (?:it|that)|actually|instead|change|pies?)\b", re.IGNORECASE)
_AROUND_NAME = re.compile(
    r"^(?:(?:my |the )?name(?: is|'s)|i am|i'm|it is|it's|this is|call me|(?:put it )?under|for) "
    r"|[ ,]+(?:please|thanks|thank you)\W*$|[.!]+$",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|\. ?)[^\W\d_]+){0,4}")

Slots = dict[str, Any]


class ValidateOrderForm(FormValidationAction):
    """Fill the form. A message that fills nothing is an interjection: Rasa's rules answer it."""

    def name(self) -> str:
        return "validate_order_form"

    async def required_slots(
        self, domain_slots: list[str], _: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[str]:
        return ["confirmed"] if _intent(tracker) in QUITTING_INTENTS else domain_slots

    def extract_pie(self, _: CollectingDispatcher, tracker: Tracker, domain: Any) -> Slots:
        return _extract(tracker, "pie", _pie(tracker, domain))

    def extract_quantity(self, _: CollectingDispatcher, tracker: Tracker, domain: Any) -> Slots:
        return _extract(tracker, "quantity", _quantity(tracker, domain))

    def extract_customer(self, _: CollectingDispatcher, tracker: Tracker, domain: Any) -> Slots:
        if _requested(tracker) != "customer" or _corrects_order(tracker, domain):
            return {}
        return _extract(tracker, "customer", None)

    def extract_confirmed(self, _: CollectingDispatcher, tracker: Tracker, domain: Any) -> Slots:
        intent = _intent(tracker)
        if intent in QUITTING_INTENTS:
            return {"confirmed": False}
        answered = _requested(tracker) == "confirmed" and intent in ("affirm", "deny")
        if answered and not _corrects_order(tracker, domain):
            return {"confirmed": intent == "affirm"}
        return {}

    def validate_pie(
        self, value: str, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> Slots:
        return _accept(dispatcher, "pie", value, value in _menu(domain))

    def validate_quantity(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> Slots:
        return _accept(dispatcher, "quantity", value, value in range(1, MOST_PIES + 1))

    def validate_customer(
        self, value: str, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> Slots:
        name = _AROUND_NAME.sub("", value)
        valid = bool(_NAME.fullmatch(name)) and _intent(tracker) not in ("affirm", "deny")
        return _accept(dispatcher, "customer", name.title() if name.islower() else name, valid)

    def validate_confirmed(
        self, value: bool, _: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> Slots:
        return {"confirmed": value}


class FinishOrder(Action):
    """Place the order or drop it, and clear the form for the next one."""

    def name(self) -> str:
        return "action_finish_order"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        cleared = [SlotSet(slot, None) for slot in ORDER_SLOTS]
        if not tracker.get_slot("confirmed"):
            dispatcher.utter_message(response="utter_order_cancelled")
            return cleared
        number = random.randint(100, 999)
        total = tracker.slots["quantity"] * tracker.slots["price"]
        dispatcher.utter_message(response="utter_order_placed", order_number=number, total=total)
        return [*cleared, SlotSet("order_number", number), SlotSet("has_order", True)]


def _extract(tracker: Tracker, slot: str, found: Any) -> Slots:
    """What was found; or else a whole answer to this slot's question, for validation to judge."""
    if not _is_answer(tracker):
        return {}
    if found is not None:
        return {slot: found}
    return {slot: conversation.message(tracker)} if _requested(tracker) == slot else {}


def _accept(dispatcher: CollectingDispatcher, slot: str, value: Any, valid: bool) -> Slots:
    if not valid:
        dispatcher.utter_message(response=f"utter_invalid_{slot}", most=MOST_PIES)
    return {slot: value if valid else None}


def _is_answer(tracker: Tracker) -> bool:
    # The classifier cannot know every name or pie, so a few words or a correction count too.
    text = conversation.message(tracker)
    plausible = "?" not in text and (len(text.split()) <= 3 or bool(_CORRECTION.search(text)))
    intent = _intent(tracker)
    return intent in ANSWERING_INTENTS or (intent in UNSCRIPTED_INTENTS and plausible)


def _corrects_order(tracker: Tracker, domain: Any) -> bool:
    return _pie(tracker, domain) is not None or _quantity(tracker, domain) is not None


def _order_text(tracker: Tracker) -> str:
    """The message, unless it is a name. Cherry is a name, but "make it cherry" is not."""
    text = conversation.message(tracker).lower()
    return "" if _requested(tracker) == "customer" and not _CORRECTION.search(text) else text


def _pie(tracker: Tracker, domain: Any) -> str | None:
    text = _order_text(tracker)
    named = re.findall(rf"(?<!not )\b({'|'.join(_menu(domain))})", text)
    return str(named[0]) if named else None


def _quantity(tracker: Tracker, domain: Any) -> int | str | None:
    # "The apple one" counts nothing.
    text = re.sub(rf"({'|'.join(_menu(domain))}) one\b", "", _order_text(tracker))
    if not (match := _NUMBER.search(text)):
        return None
    return int(match[1]) if match[1].isdecimal() else _NUMBER_WORDS.get(match[1], match[1])


def _menu(domain: Any) -> list[str]:
    # Rasa adds a catch-all value of its own to every categorical slot.
    return [pie for pie in domain["slots"]["pie"]["values"] if pie != "__other__"]


def _intent(tracker: Tracker) -> str | None:
    return tracker.get_intent_of_latest_message(skip_fallback_intent=False)


def _requested(tracker: Tracker) -> str | None:
    return tracker.get_slot("requested_slot")
