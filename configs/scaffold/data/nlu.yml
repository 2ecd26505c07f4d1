version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hello there
      - hello again
      - hi
      - hi there
      - hey
      - hey there
      - good morning
      - good afternoon
      - good evening
  - intent: goodbye
    examples: |
      - bye
      - bye bye
      - bye for now
      - goodbye
      - ok goodbye
      - goodbye then
      - see you later
      - see you
      - good night
  - intent: ask_hours
    examples: |
      - when are you open?
      - when do you open?
      - when do you close?
      - what time do you open?
      - what time do you close?
      - what are your hours?
      - what are your opening hours?
      - opening hours
      - are you open today?
      - are you open now?
