"""A user's Rasa project: reading its responses, wiring it up, and exporting to it."""
