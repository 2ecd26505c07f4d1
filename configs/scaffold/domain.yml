# Write responses in plain English. The stylizer gives them their voice.
version: "3.1"

intents:
  - greet
  - goodbye
  - ask_hours

responses:
  utter_greet:
    - text: Hello! How can I help you today?
  utter_goodbye:
    - text: Goodbye. Have a nice day.
  utter_hours:
    - text: We are open from 9 am to 5 pm. Would you like to visit?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
