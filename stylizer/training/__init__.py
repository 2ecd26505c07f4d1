"""Training of the shipped weights. Needs the `train` extra; nothing that serves imports it."""
