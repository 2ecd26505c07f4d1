"""Failures that the user can mend. Each message is one sentence that names the cause."""


class StylizerError(Exception):
    """Bad input or a broken set-up. Nothing was changed."""


class UnknownPersonaError(StylizerError):
    """No persona has that name."""


class UnavailableError(StylizerError):
    """A model, an endpoint or the store could not be reached."""
