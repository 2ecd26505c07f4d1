"""A mined profile as bytes, so that no other process need mine it again. It holds no pickle."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from stylizer.models.encoder import WIDTH
from stylizer.models.hub import ENCODER
from stylizer.paths import PACKAGE, WEIGHTS
from stylizer.voice.asides import asides_for
from stylizer.voice.candidates import Use
from stylizer.voice.habits import all_habits
from stylizer.voice.marks import Mark
from stylizer.voice.profile import Profile


def pack(profile: Profile, digest: str) -> bytes:
    """`digest` is of the examples."""
    fields = {
        "marks": [[mark.uses, mark.kinds, mark.weight, mark.doubt] for mark in profile.marks],
        "habits": [habit.name for habit in profile.habits],
        "pairs": [*profile.pairs],
        **{key: getattr(profile, key) for key in ("registers", "keyness", "is_book", "telling")},
    }
    body = zlib.compress(json.dumps(fields).encode() + b"\n" + profile.vectors.tobytes(), 1)
    return _seal(body, digest) + body


def unpack(data: bytes | None, digest: str) -> Profile | None:
    """None if it is missing, damaged, of other examples, or made by other code or models."""
    if not data or data[:32] != _seal(data[32:], digest):
        return None
    text, _, vectors = zlib.decompress(data[32:]).partition(b"\n")
    fields, habits = json.loads(text), {habit.name: habit for habit in all_habits()}
    return Profile(
        marks=[Mark(_uses(uses), *rest) for uses, *rest in fields.pop("marks")],
        asides=asides_for(fields["registers"]),
        habits=[habits[name] for name in fields.pop("habits")],
        pairs=frozenset(map(tuple, fields.pop("pairs"))),
        vectors=np.frombuffer(vectors, np.float32).reshape(-1, WIDTH),
        **fields,
    )


def _uses(rows: Sequence[Sequence[str]]) -> tuple[Use, ...]:
    return tuple(Use(*row) for row in rows)


def _seal(body: bytes, digest: str) -> bytes:
    return hashlib.sha256(_maker() + digest.encode() + body).digest()


@cache
def _maker() -> bytes:
    """Stands for all that mining depends on."""
    files: list[Path] = [f for folder in ("voice", "text") for f in (PACKAGE / folder).glob("*.*")]
    files += [PACKAGE / "models" / name for name in ("encoder.py", "classifier.py")]
    files += [f for name in ("lexicon", "marks", "registers") for f in WEIGHTS.glob(f"{name}.*")]
    parts = [repr(ENCODER).encode(), *map(Path.read_bytes, sorted(files))]
    return hashlib.sha256(b"".join(parts)).digest()
