"""Checks that a candidate must pass before it replaces the draft."""
