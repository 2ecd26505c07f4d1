version: "3.1"

rules:
  - rule: Chat
    steps:
      - intent: chitchat
      - action: action_open_chat
  - rule: Chat when no intent fits
    steps:
      - intent: nlu_fallback
      - action: action_open_chat
  - rule: Switch persona
    steps:
      - intent: switch_persona
      - action: action_switch_persona
  - rule: List personas
    steps:
      - intent: list_personas
      - action: action_list_personas
  - rule: Set the strength
    steps:
      - intent: set_strength
      - action: action_set_strength
