"""Failures that the user can mend. Each message is one sentence that names the cause."""

from importlib.util import find_spec


class StylizerError(Exception):
    """Bad input or a broken set-up. Nothing was changed."""


class UnknownPersonaError(StylizerError):
    """No persona has that name."""


class UnavailableError(StylizerError):
    """A model, an endpoint or the store could not be reached."""


class TooLargeError(StylizerError):
    """Input is past a stated limit."""


class AmbiguousError(StylizerError):
    """A file can be read in several ways. `option` chooses among the `choices`."""

    def __init__(self, message: str, option: str, choices: list[str]) -> None:
        super().__init__(message)
        self.option, self.choices = option, choices


class ConflictError(StylizerError):
    """The request is sound, but the store's state forbids it."""


def need_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise StylizerError(f"This needs more packages: pip install '.[{extra}]' in the checkout.")
