"""Plain text: words, protected spans and sentences. Nothing here knows of voices or models."""
