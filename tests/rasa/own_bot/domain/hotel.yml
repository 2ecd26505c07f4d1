version: "3.1"
intents: [greet, room, menu, tour, balance, wait, faq, unscripted]
slots:
  room: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  vip: {type: bool, influence_conversation: false, mappings: [{type: custom}]}
actions: [action_balance, action_wait]
