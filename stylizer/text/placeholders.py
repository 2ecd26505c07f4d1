"""What a line must keep of the template that it stands for."""

import re
from collections import Counter

from stylizer.errors import StylizerError

_BRACES = re.compile(r"{[^{}]*}|[{}]")  # A stray brace would make Rasa's templating raise.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def keeps_placeholders(template: str, text: str) -> bool:
    return sorted(_BRACES.findall(template)) == sorted(_BRACES.findall(text))


def check_edit(template: str, text: str, what: str) -> None:
    wanted, found = (Counter(_BRACES.findall(each)) for each in (template, text))
    if not text.strip():
        raise StylizerError(f"{what} is empty.")
    if _CONTROL.search(text) and not _CONTROL.search(template):
        raise StylizerError(f"{what} holds control codes.")
    if lost := wanted - found:
        raise StylizerError(f"{what} must keep {' and '.join(lost)}.")
    if new := found - wanted:
        raise StylizerError(f"{what} cannot bring in {' or '.join(new)}.")
