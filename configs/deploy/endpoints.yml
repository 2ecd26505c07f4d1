# Takes the place of the bot's own. Add your tracker store and event broker here.
action_endpoint:
  url: http://actions:5055/webhook

nlg:
  type: stylizer_nlg.StylizerNLG
