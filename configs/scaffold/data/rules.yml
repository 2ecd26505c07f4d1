version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
  - rule: Give the hours
    steps:
      - intent: ask_hours
      - action: utter_hours
