# Every setting, at its default. Copy what you want to change to settings.yaml in the store's
# folder ($STYLIZER_HOME), or name a file with `stylizer --settings FILE`.

persona: concierge  # Speaks when a request names none.
method: fewguide    # Or stylefusion.
strength: 0.7       # From 0, the bot's own words, to 1, as much voice as is safe.
glossary: []        # Your own terms, which always pass through untouched.
deadline: 10        # Seconds of restyling, after which the rest of a long draft stays as it is.
threads: 0          # For the models. 0 uses every physical core.
database: null      # A SQLAlchemy URL. By default, SQLite in the store's folder.

dialogue:             # The model that drafts answers in open chat.
  size: 360M          # The local SmolLM2-Instruct: 135M or 360M.
  url: null           # Or an OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1,
  model: null         # the name of its model,
  key_variable: null  # and the environment variable that holds its key, if it wants one.
  timeout: 10         # Seconds to wait for the endpoint.
