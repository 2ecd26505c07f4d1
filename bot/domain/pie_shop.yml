# The Lighthouse Pie Shop. Responses are plain on purpose: the stylizer adds the voice.
# `covers` keeps open chat off a response's subject when the intent classifier misses it.
version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - help
  - ask_identity
  - ask_cat
  - order_pie
  - inform
  - affirm
  - deny
  - cancel
  - ask_menu
  - ask_price
  - ask_hours
  - ask_location
  - ask_delivery
  - ask_allergens
  - ask_order_status
  - complain

entities:
  - pie:
      influence_conversation: false

slots:
  pie:
    type: categorical
    values: [apple, cherry, pecan, rhubarb]
    influence_conversation: false
    mappings: &set_by_actions
      - type: custom
  quantity:
    type: any
    mappings: *set_by_actions
  customer:
    type: text
    influence_conversation: false
    mappings: *set_by_actions
  confirmed:
    type: bool
    influence_conversation: false
    mappings: *set_by_actions
  price:
    type: any
    initial_value: 9
    mappings: *set_by_actions
  order_number:
    type: any
    mappings: *set_by_actions
  has_order:
    type: bool
    influence_conversation: false
    mappings: *set_by_actions

forms:
  order_form:
    required_slots: [pie, quantity, customer, confirmed]

actions:
  - validate_order_form
  - action_finish_order

responses:
  utter_greet:
    - text: Hello! Welcome to the Lighthouse Pie Shop. How can I help you?
    - text: Hello, and welcome to the Lighthouse Pie Shop. What can I do for you?
    - text: Hi! It is good to see you at the Lighthouse Pie Shop. Would you like some help?
  utter_goodbye:
    - text: Goodbye! Please be careful on the stairs.
    - text: Thank you for visiting. Have a good day!
    - text: Goodbye, and please do not feed the seagulls.
  utter_welcome:
    - text: You are welcome. Is there anything else I can help you with?
    - text: No problem. I am happy to help.
  utter_help:
    - text: |-
        I can take your order, answer questions about the shop, or just chat. You can say:
        - "what is on the menu?"
        - "I would like to order a pie"
        - "talk like a pirate"
        - "which voices do you have?"
        - "tone it down"
  utter_identity:
    - text: I am a bot, and I take the orders at the Lighthouse Pie Shop. I have never tasted a pie, but I hear they are very good.
    - text: I am the bot of the Lighthouse Pie Shop. The keeper bakes, the cat sleeps, and I take the orders.
  utter_cat:
    - text: Our cat is called Crumble. She is in charge of quality control, and she is asleep.
    - text: Crumble is our cat. She is not allowed in the kitchen, and she is very unhappy about it.
    - text: Our cat, Crumble, is watching the seagulls. I think they are winning.

  utter_ask_pie:
    - text: Which pie would you like?
      buttons:
        - title: Apple
          payload: '/order_pie{{"pie": "apple"}}'
        - title: Cherry
          payload: '/order_pie{{"pie": "cherry"}}'
        - title: Pecan
          payload: '/order_pie{{"pie": "pecan"}}'
        - title: Rhubarb
          payload: '/order_pie{{"pie": "rhubarb"}}'
        - title: Cancel
          payload: /cancel
  utter_ask_quantity:
    - text: How many {pie} pies would you like?
    - text: How many {pie} pies do you want?
  utter_ask_customer:
    - text: What name should I put on the order?
    - text: Can you tell me your name for the order?
  utter_ask_confirmed:
    - text: I have {quantity} × {pie} pie for {customer}. Would you like me to place the order?
      buttons:
        - title: "Yes"
          payload: /affirm
        - title: "No"
          payload: /deny
  utter_invalid_pie:
    - text: Sorry, we do not have that pie.
  utter_invalid_quantity:
    - text: Sorry, I need a number from 1 to {most}. Our oven is very small.
  utter_invalid_customer:
    - text: Sorry, I did not understand that name. Please use letters only.
  utter_order_placed:
    - text: Thank you, {customer}! Your order number is {order_number}. Please pay £{total} when you pick it up.
    - text: Great, your order number is {order_number}, and the total is £{total}. Thank you, {customer}!
  utter_order_cancelled:
    - text: No problem, I have cancelled that order.
    - text: Okay, I have cancelled the order. The cat will be disappointed.
  utter_nothing_to_cancel:
    - text: You have no order in progress. To change an order that is already placed, please ask at the counter.
      metadata:
        covers:
          message: ['(cancel|change|amend|add to) .{0,20}(order|purchase)']

  utter_menu:
    - text: We bake apple, cherry, pecan and rhubarb pies. I can't see how many are left today. Just tell me if you would like to order.
      metadata:
        covers:
          message:
            - 'menu|(in|out of) stock|sold out|specials?|flavou?rs|fillings?'
            - 'do you (guys )?(sell|stock|serve|bake|offer|carry)'
            - '(have|got|any) .{0,25}(pies?|tarts?|cakes?|pastries|coffee)'
    - text: We have four pies, which are apple, cherry, pecan and rhubarb. I can't see the shelves from here, but I can take your order.
  utter_price:
    - text: Every pie costs £{price}, and you pay when you pick it up. The view is free.
      metadata:
        covers:
          message:
            - 'prices?|pricing|pricey'
            - '(pies?|it|they|one|that) (costs?|expensive|cheap)'
            - '(you|u) charge|i owe|^how much\W*$|how much (for|are they|is (it|one|that))'
  utter_hours:
    - text: We are open every day from 8 am to 6 pm. After that, the keeper has to look after the lamp.
      metadata:
        covers:
          message:
            - '(opening|closing|business|your|store|shop) (hours|times?)'
            - "(you|you're|u|shop|store|place|lighthouse) (\\w+ )?(open|close|closed|closing|shut)"
            - '(can|could|may) (i|we) (come|drop|stop|pop) (by|in|round|over)'
            - '(open|closed) (on|at|until|till|today|tomorrow|tonight|now|late|early|\w+days?)'
  utter_location:
    - text: We are at the top of the lighthouse on Gull Point. There are 114 steps, so you will be hungry when you arrive.
      metadata:
        covers:
          message: ['your (address|location)|(find|get to|reach) (you|the (shop|store|lighthouse))']
  utter_delivery:
    - text: Sorry, we do not deliver. We tried using seagulls, and it did not go well.
      metadata:
        covers:
          message: ['deliver(s|y|ies)?|shipping|postage|courier|(you|u) (ship|post|mail)']
  utter_allergens:
    # A warning must arrive word for word.
    - text: All our pies contain wheat, butter and egg, and any of them may contain nuts. For other dietary needs, please ask at the counter.
      metadata:
        rephrase: false
        covers:
          message:
            - 'allerg\w+|gluten|co?eliac|lactose|dairy|vegan|vegetarian|halal|kosher|(pea)?nut.free'
            - '(contains?|any|have|has|there) (pea)?nuts'
  utter_order_status:
    - text: Sorry, I can't look up orders from here, and you have not placed one in this chat. Please ask at the counter.
      metadata:
        covers:
          message:
            - '(my|our) (\w+ )?(orders?|pies?|purchase|package|parcel|delivery)'
            - "(i|we)('ve| have)? (ordered|paid for)|order (status|number|no|#?\\d+)|tracking"
    - condition:
        - type: slot
          name: has_order
          value: true
      text: I have sent order {order_number} to the kitchen, but I can't see if it is ready. Please ask at the counter.
  utter_complaint:
    - text: I am sorry about that. I can't give refunds or handle complaints here, so please talk to the keeper at the counter.
      metadata:
        covers:
          message: ['refund\w*|money back|complain\w*|overcharged|charged (me|twice)|reimburs\w+']
  utter_ask_the_keeper:
    - text: I do not know, and I do not want to guess. Please ask the keeper at the counter.
      metadata:
        covers:
          message:
            - '(the|your|this) (shop|store|bakery|business|staff|keeper|owner|manager|kitchen)'
            - '(your|the|these|those) pies?|ingredients|calories'
            - 'discounts?|coupons?|vouchers?|promo\w*|loyalty|gift cards?|receipt|invoice'
            - '(can|could|do|may) (i|we) (pay|book|reserve|park|bring|return|collect|pick)'
            - 'you (take|accept|cater|hiring)|credit cards?|paypal|cash|catering|wholesale|reservations?'
            - 'you do (\w+ )?(parties|events|weddings)|(what|which) sizes?|how long (will|does) (it|that) take\W*$'
            - 'parking|wi-?fi|wheelchair|toilets?|restrooms?|seating|(phone|contact) number|your (e-?mail|website|phone)'
    - text: Sorry, I do not have a good answer to that. I can tell you about our pies, prices and hours.
      metadata:
        covers:
          draft:
            - '(your|the) (\w+ )?(order|refund|delivery|package|payment|purchase|reservation)(?! of)'
            - "we('re| are| will|'ll| do| don't| also| can)? (open|closed?|sell|offer|serve|deliver|ship|accept|charge|bake|stock)"
            - 'we (also |do |only )?have (a (variety|range|selection)|\w+ (pies?|cakes?))'
            - '(our|my) (\w+ )?(shop|store|bakery|menu|pies?|prices?|hours|staff|products?|policy|website|customers)'
            - '(in|out of) stock|sold out|refund\w*|discounts?|free shipping|business days|[$£€] ?\d+'
            - "i('ve| have| will|'ll) (\\w+ )?(place|placed|order|ordered|book|booked|reserve|reserved|cancel|cancell?ed)"
