"""Lines that are written ahead of time, for a bot's owner to sign off."""
