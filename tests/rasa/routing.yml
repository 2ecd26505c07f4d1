# Messages, nearly all of them absent from the training data, by what should answer them.
open_chat:
  - what's the capital of France?
  - do you like jazz?
  - I just adopted a puppy
  - why do leaves change colour in autumn?
  - tell me about volcanoes
  - how do airplanes stay up?
  - what's your favourite film?
  - I'm nervous about my exam tomorrow
  - have you ever seen a whale?
  - who wrote Hamlet?
  - where is Mount Everest?
  - when did the Romans leave Britain?
  - can you write a haiku about rain?
  - my sister is getting married next week
  - how much sleep do I need?
  - what time do owls wake up?
  - do you have any advice for a long flight?
  - I want to travel to Japan
  - is a tomato a fruit?
  - are you ever lonely?
  - what should I name my goldfish?
  - I think it might snow tonight
  - good books are hard to find
  - how are things?
  - what do pirates eat?
  - I would like to learn the guitar
  - can I ask you something personal?
  - help me pick a hobby
  - that was a terrible joke
  - where do penguins live?
  - what are black holes?
  - I can't find my keys
  - who is the best detective ever?
  - do you think cats are smarter than dogs?
  - let's talk about football
  - work was exhausting today
utter_persona_switched:
  - talk like a scholar
  - Talk like grandma!
  - talk like night-porter
  - talk like a cat
  - talk like hello_kitty
  - be a cowboy
  - switch to robot
utter_persona_unknown:
  - could you speak like a wizard?
  - talk like the pie man
utter_personas:
  - what voices have you got?
  - list all personas
utter_strength_set:
  - tone it down please
  - lay it on thick!
  - strength 45%
utter_strength_off:
  - can you talk normally?
  - stop talking like a cowboy
utter_ask_customer:
  - I'd like two apple pies
  - 3 cherry pies please
utter_ask_pie:
  - can I order a pie please?
  - I want to place an order
utter_order_status:
  - where is my order?
  - has order 512 been baked?
  - any news on the thing I ordered?
  - when can I expect my parcel?
utter_price:
  - how much is a rhubarb pie?
  - is it pricey?
utter_hours:
  - are you open on Christmas Day?
  - what time does the shop shut?
  - can I come by around seven?
utter_complaint:
  - I demand a refund
  - will you reimburse me?
utter_menu:
  - do you sell sandwiches?
  - is pumpkin in stock?
utter_delivery:
  - could you deliver to Leeds?
utter_allergens:
  - my son is coeliac
utter_ask_the_keeper:
  - do you accept credit cards?
  - is there a student discount?
  - is there parking nearby?
  - do you do birthday parties?
  - what sizes are there?
utter_greet:
  - hey, good morning
  - Hello!
utter_goodbye:
  - goodbye for now
utter_welcome:
  - thanks so much
