version: "3.1"
nlu:
  - intent: faq/pets
    examples: |
      - dogs
      - cats
  - intent: faq/parking
    examples: |
      - cars
      - vans
  - intent: unscripted
    examples: |
      - xyzzy
      - plugh
responses:
  utter_faq/pets:
    - text: Pets are welcome.
  utter_faq/parking:
    - text: Parking is free.
rules:
  - {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
  - {rule: room, steps: [{intent: room}, {action: utter_room}]}
  - {rule: menu, steps: [{intent: menu}, {action: utter_menu}]}
  - {rule: faq, steps: [{intent: faq}, {action: utter_faq}]}
  - {rule: balance, steps: [{intent: balance}, {action: action_balance}]}
  - {rule: wait, steps: [{intent: wait}, {action: action_wait}]}
  - {rule: tour, steps: [{intent: tour}, {action: utter_greet}, {action: utter_tour}, {action: utter_room}]}
