action_endpoint:
  url: http://127.0.0.1:5055/webhook

nlg:
  type: stylizer_nlg.StylizerNLG
  # Generous, since on a laptop the service shares its cores with Rasa. The default is 3.
  timeout: 10
