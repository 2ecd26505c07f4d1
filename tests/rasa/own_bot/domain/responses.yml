version: "3.1"
responses:
  utter_greet:
    - text: Hello.
    - text: Welcome back.
      condition: [{type: slot, name: vip, value: true}]
    - text: Hello, Slack.
      channel: slack
  utter_room:
    - text: Your room is {room}.
  utter_menu:
    - text: 'Send {"dish": {"name": "{room}"}} or :-} to order.'
      image: https://example.com/{room}.png
      buttons:
        - {title: Soup, payload: '/menu{"dish": {"name": "soup"}}'}
        - {title: Here, payload: '/menu{{"room": "{room}"}}'}
      custom: {price: 5, offer: null, rows: [1, null, "{room}", {open: true}]}
  utter_tour:
    - text: This is the hall.
    - text: This is the hall, on REST.
      channel: collector
