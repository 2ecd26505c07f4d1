"""Rows with named fields, from a table or from JSON: which field is said, and by whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from stylizer.corpus.found import Found, ask, folded, spoken_by
from stylizer.errors import StylizerError
from stylizer.types import ImportOptions

Record = Mapping[str, str]

_TEXT = "text line example sentence utterance message content quote response reply answer"
TEXT_FIELDS = {name + ending for name in _TEXT.split() for ending in ("", "s")}
TEXT_FIELDS |= {"replies", "dialogue", "speech", "body"}
_SPEAKER = "speaker|role|character|sender|sender name|from|who|author|person|username|name|user|agent|event"
_LEAST_WORDS = 2.5  # On average, for a field to be taken for speech.
_LOOKED_AT = 2000


def read_records(kind: str, records: Sequence[Record], options: ImportOptions, name: str) -> Found:
    values = defaultdict[str, list[str]](list)
    for record in records[:_LOOKED_AT]:
        for key, value in record.items():
            values[key] += [value] * bool(value.strip())
    if not (fields := {key: own for key, own in values.items() if own}):
        raise StylizerError(f"{name} holds no example lines.")
    field, dropped = _text_field(fields, options.column, name), Counter[str]()
    by_name = {folded(key): key for key in fields if key != field}
    who = next((by_name[key] for key in _SPEAKER.split("|") if key in by_name), None)
    if options.speaker not in (None, "*") and who is None:
        raise StylizerError(f"{name} has no column named speaker, role, character or author.")

    said = [record for record in records if record.get(field, "").strip()]
    turns = ((record.get(who, "").strip() if who else "", record[field]) for record in said)
    lines = spoken_by(turns, options.speaker, name, dropped)
    return Found(f'{kind}, its column "{field}"' if len(fields) > 1 else kind, lines, dropped)


def _text_field(fields: Mapping[str, list[str]], column: str | None, name: str) -> str:
    if column is not None:
        numbered = {str(number): key for number, key in enumerate(fields, 1)}
        if found := (numbered | {folded(key): key for key in fields}).get(folded(column)):
            return found
        raise ask(f"{name} has no column {column!r}", "column", fields)
    wordy = [key for key, own in fields.items() if _mean_words(own) >= _LEAST_WORDS]
    named = [key for key in fields if folded(key) in TEXT_FIELDS and _mean_words(fields[key])]
    likely = [key for key in named if key in wordy] or named + wordy or [*fields]
    if len(likely) > 1:
        raise ask(f"{name} has {len(likely)} columns that could be the examples", "column", likely)
    return likely[0]


def _mean_words(values: Iterable[str]) -> float:
    counts = [sum(any(map(str.isalpha, word)) for word in value.split()) for value in values]
    return sum(counts) / len(counts)
