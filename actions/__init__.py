"""Custom actions that let a Rasa bot chat in a persona and change its voice.

They need only rasa-sdk and aiohttp, and know nothing of any one bot's business.
"""
