import time
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from actions.stylizer.restyle import restyled, threaded


@restyled
class Balance(Action):
    def name(self):
        return "action_balance"

    async def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(
            text="The blue room owes $12.", buttons=[{"title": "Pay", "payload": "/pay"}]
        )
        dispatcher.utter_message(text="Terms apply.", rephrase=False)
        dispatcher.utter_message(response="utter_greet")
        return [SlotSet("room", "blue room")]


class Wait(Action):
    def name(self):
        return "action_wait"

    @restyled
    @threaded
    def run(self, dispatcher, tracker, domain):
        flag = Path(tracker.get_last_event_for("user")["metadata"]["flag"])
        flag.touch()
        while flag.exists():
            time.sleep(0.05)
        dispatcher.utter_message(text="Done.")
