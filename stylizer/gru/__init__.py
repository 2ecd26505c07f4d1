"""The papers' own backbone, stacked GRUs trained from scratch. It needs the `papers` extra."""
