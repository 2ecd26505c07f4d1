# The shop's own words.
version: "3.1"
intents: [greet]
slots:
  vip:
    type: bool
    mappings: [{type: custom}]
responses:
  utter_ready:
    - text: Your order {order_id} is ready.  # The most used.
      buttons:
        - title: Yes
          payload: /affirm
  utter_greet:
    - text: Welcome back! Your table is waiting.
      condition: [{type: slot, name: vip, value: true}]
    - text: Hello! How can I help you?
  utter_legal:
    - text: All our pies contain wheat.
      metadata: {rephrase: false}
