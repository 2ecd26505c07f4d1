# What the stylizer's actions need in any bot.
version: "3.1"

intents:
  - chitchat
  - switch_persona
  - list_personas
  - set_strength

slots:
  persona:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
  persona_strength:
    type: float
    influence_conversation: false
    mappings:
      - type: custom

actions:
  - action_open_chat
  - action_open_chat_fallback
  - action_switch_persona
  - action_list_personas
  - action_set_strength

responses:
  utter_persona_switched:
    - text: Of course. I am now using the {persona} voice.
    - text: Okay, I have switched to the {persona} voice. I hope you like it.
  utter_persona_unknown:
    - text: "Which voice would you like? I only know these: {personas}."
  utter_personas:
    - text: "I am using the {current} voice. You can ask me to talk like any of these: {personas}."
  utter_strength_set:
    - text: Okay, I have set my voice to {percent}. Is that better?
    - text: Of course. My voice is now at {percent}.
  utter_strength_off:
    - text: Okay, I will talk normally from now on.
  utter_strength_unclear:
    - text: You can say "tone it down", "lay it on thick", "talk normally" or a strength from 0% to 100%.
      metadata:
        rephrase: false
  utter_voices_unavailable:
    - text: My voices are not available right now, so I have changed nothing. Please try again later.
      metadata:
        rephrase: false
  utter_chat_unavailable:
    - text: I can't chat freely right now. Say "help" to see what I can still do.
      metadata:
        rephrase: false
  utter_default:
    - text: Sorry, I did not understand that. Can you say it another way?
