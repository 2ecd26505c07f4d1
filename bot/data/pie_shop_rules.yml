version: "3.1"

rules:
  - rule: Start an order
    steps:
      - intent: order_pie
      - action: order_form
      - active_loop: order_form
  - rule: Finish an order
    condition:
      - active_loop: order_form
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_finish_order

  # These also answer an interjection during the form, which then asks its question again.
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
  - rule: Accept thanks
    steps:
      - intent: thank
      - action: utter_welcome
  - rule: Help
    steps:
      - intent: help
      - action: utter_help
  - rule: Introduce the bot
    steps:
      - intent: ask_identity
      - action: utter_identity
  - rule: Introduce the cat
    steps:
      - intent: ask_cat
      - action: utter_cat
  - rule: Menu
    steps:
      - intent: ask_menu
      - action: utter_menu
  - rule: Price
    steps:
      - intent: ask_price
      - action: utter_price
  - rule: Hours
    steps:
      - intent: ask_hours
      - action: utter_hours
  - rule: Location
    steps:
      - intent: ask_location
      - action: utter_location
  - rule: Delivery
    steps:
      - intent: ask_delivery
      - action: utter_delivery
  - rule: Allergens
    steps:
      - intent: ask_allergens
      - action: utter_allergens
  - rule: Order status
    steps:
      - intent: ask_order_status
      - action: utter_order_status
  - rule: Complaint
    steps:
      - intent: complain
      - action: utter_complaint

  # These apply when the form has no use for the message.
  - rule: Nothing to cancel
    steps:
      - intent: cancel
      - action: utter_nothing_to_cancel
  - rule: A yes in open chat
    steps:
      - intent: affirm
      - action: action_open_chat
  - rule: A no in open chat
    steps:
      - intent: deny
      - action: action_open_chat
  - rule: An answer in open chat
    steps:
      - intent: inform
      - action: action_open_chat
