"""Approved lines as Rasa's conditional response variations, so that a bot needs no service."""

import copy
import io
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from stylizer.corpus.responses import parser, read_document, template_of, variations
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError
from stylizer.types import Export, PreparedLine

SLOT = "persona"
_DOMAIN_KEYS = {"intents", "slots", "entities", "actions", "forms", "session_config"}


def export(sources: Sequence[Source], persona: str, lines: Sequence[PreparedLine]) -> Export:
    """Every file again, with the variations added. The first is a domain's, if any is."""
    approved = defaultdict(list)
    for line in lines:
        if line.status == "approved" and not line.old_voice:
            approved[line.template].append(line.text)
    documents = {source.name: read_document(source) for source in sources}
    written, plain = 0, {}
    for name, document in documents.items():
        for response, own in variations(document, name):
            kept = [each for each in own if not _is_exported(each, persona)]
            added = []
            for variation in filter(template_of, kept):
                texts = approved.get(variation["text"], [])
                if texts and _would_hide_others(variation, kept):
                    plain[response] = "its default would be said even where a condition holds"
                elif not texts:
                    plain.setdefault(response, "no line is approved in this voice")
                else:
                    added += [_voiced(variation, text, persona) for text in texts]
            for at in reversed(range(len(own))):
                if _is_exported(own[at], persona):
                    del own[at]
            own += added
            written += len(added)
    if not written:
        raise StylizerError(f"No line of {persona!r} is approved for these responses.")
    _declare_slot([*documents.values()], persona)
    files = {name: _dumped(document) for name, document in documents.items()}
    return Export(files=files, lines=written, plain=plain)


def _would_hide_others(variation: Any, siblings: Sequence[Any]) -> bool:
    """Rasa picks at random among all whose conditions hold, and a condition cannot say `not`."""
    return not variation.get("condition") and any(
        each.get("channel") == variation.get("channel") and _has_own_condition(each)
        for each in siblings
    )


def _has_own_condition(variation: Any) -> bool:
    return any(each.get("name") != SLOT for each in variation.get("condition") or ())


def _is_exported(variation: Any, persona: str) -> bool:
    metadata = variation.get("metadata")
    return isinstance(metadata, dict) and metadata.get("stylizer") == persona


def _voiced(variation: Any, text: str, persona: str) -> dict[str, Any]:
    new = {key: _plain(value) for key, value in variation.items() if key != "id"}
    condition = [*(new.get("condition") or ()), {"type": "slot", "name": SLOT, "value": persona}]
    metadata = (new.get("metadata") or {}) | {"rephrase": False, "stylizer": persona}
    return new | {"text": text, "condition": condition, "metadata": metadata}


def _plain(value: Any) -> Any:
    """A copy without comments or anchors."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [*map(_plain, value)] if isinstance(value, list) else copy.copy(value)


def _declare_slot(documents: list[Any], persona: str) -> None:
    """It starts as the persona, unless the bot says otherwise."""
    slots = next((d["slots"] for d in documents if SLOT in (d.get("slots") or ())), None)
    if slots is None:
        domain = next((d for d in documents if _DOMAIN_KEYS & d.keys()), documents[0])
        slots = domain["slots"] = domain.get("slots") or {}
        mappings = [{"type": "custom"}]
        slots[SLOT] = {"type": "text", "influence_conversation": False, "mappings": mappings}
    if slots[SLOT].get("initial_value") is None:
        slots[SLOT]["initial_value"] = persona


def _dumped(document: Any) -> str:
    parser().dump(document, text := io.StringIO())
    return text.getvalue()
