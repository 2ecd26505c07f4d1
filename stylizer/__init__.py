"""Give a Rasa bot any voice from a few example lines, without changing what it meant."""
