# Every setting, at its default. Copy what you want to change to settings.yaml in the store's
# folder ($STYLIZER_HOME), or name a file with `stylizer --settings FILE`.

persona: concierge  # Speaks when a request names none.
method: fewguide    # Or stylefusion. `stylizer persona set` gives a persona its own,
strength: 0.7       # and its own strength: from 0, the bot's own words, to 1.
glossary: []        # Your own terms, which always pass through untouched.
deadline: 10        # Seconds of restyling, after which the rest of a long draft stays as it is.
threads: 0          # For the models. 0 uses every physical core.
workers: 2          # Drafts that are restyled at once.
queue: 64           # Those that the service lets wait. Any more go out as they are.
approved_only: false  # If true, every persona says only lines that `stylizer review` approved.
database: null      # A SQLAlchemy URL. By default $STYLIZER_DATABASE, else SQLite in the store's folder.

# docs/design.md explains the two methods and their symbols.
fewguide:
  noise: 1            # The length of sigma, as a multiple of the noise in training.
  mixture: 0          # The share of P_AE, below 1. Above 0, the model reads each reply twice.

stylefusion:
  direction: example  # z heads for the nearest example, or in a random direction.
  style_weight: 0.5   # Eq. 15's lambda.

dialogue:             # The model that drafts answers in open chat.
  size: 360M          # The local SmolLM2-Instruct: 135M, or 360M, which we have tuned for chat.
  url: null           # Or an OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1,
  model: null         # the name of its model,
  key_variable: null  # and the environment variable that holds its key, if it wants one.
  gru: null           # Or the folder of a `stylizer train gru` run, with `model` naming one of its models.
  timeout: 10         # Seconds to wait for the endpoint.
