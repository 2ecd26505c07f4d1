"""The per-persona example store."""
