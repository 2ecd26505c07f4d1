"""Keep the dialogue model off subjects that only the bot's script can answer truthfully.

A response in the domain takes a subject over with regular expressions in its metadata:

    utter_hours:
      - text: We are open from 8 am to 6 pm.
        metadata:
          covers:
            message: ["opening hours"]   # searched for in what the user says
            draft: ["we (open|close)"]   # searched for in what the model would answer
"""

import re
from collections.abc import Mapping
from typing import Any, Literal


def scripted_response(
    domain: Mapping[str, Any], side: Literal["message", "draft"], text: str
) -> str | None:
    """The response that covers the text: the one with the longest match, if several do."""
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    matches = [
        (len(match[0]), name)
        for name, variations in domain.get("responses", {}).items()
        for variation in variations
        for pattern in _patterns(variation, side)
        if (match := re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.IGNORECASE))
    ]
    return str(max(matches)[1]) if matches else None


def _patterns(variation: Mapping[str, Any], side: str) -> list[str]:
    patterns = ((variation.get("metadata") or {}).get("covers") or {}).get(side) or []
    return [patterns] if isinstance(patterns, str) else list(patterns)
