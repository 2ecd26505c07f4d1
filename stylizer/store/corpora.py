"""A persona's versions, as rows. Each function works inside its caller's transaction."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NoReturn

import sqlalchemy as sa

from stylizer.errors import ConflictError, StylizerError, UnknownPersonaError
from stylizer.store.chunks import digest_of, write_chunks
from stylizer.store.schema import personas, versions
from stylizer.text.sample import sampled
from stylizer.types import PersonaInfo

CURRENT = personas.join(
    versions, (versions.c.persona == personas.c.name) & (versions.c.version == personas.c.version)
)

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_NAMES_SUGGESTED = 12
_LONGEST_NOTE = 200

Fields = dict[str, Any]


def check_free(connection: sa.Connection, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise StylizerError(
            f"{name!r} cannot name a persona: use up to 64 small letters, digits, - and _."
        )
    if connection.execute(personas.select().where(personas.c.name == name)).first():
        raise ConflictError(f"The persona {name!r} exists already; use `replace` to change it.")


def create(connection: sa.Connection, name: str) -> Fields:
    """The persona, and the fields of a version 0 that is never stored."""
    check_free(connection, name)
    connection.execute(personas.insert().values(name=name, version=0))
    return {"persona": name, "version": 0, "digest": "", "overrides": {}, "fit": None}


def current(connection: sa.Connection, name: str) -> Fields:
    query = versions.select().select_from(CURRENT).where(personas.c.name == name)
    found = _NAME.fullmatch(name) and connection.execute(query).first()
    return found._asdict() if found else _refuse_unknown(connection, name)


def numbered(connection: sa.Connection, name: str, version: int | None) -> Fields:
    """None is the current one."""
    latest = current(connection, name)
    if version is None:
        return latest
    query = versions.select().where(versions.c.persona == name, versions.c.version == version)
    if not (found := 0 < version <= latest["version"] and connection.execute(query).first()):
        raise StylizerError(f"{name!r} has no version {version}; see `stylizer persona history`.")
    return found._asdict()


def with_examples(connection: sa.Connection, old: Fields, lines: Sequence[str]) -> Fields:
    """A fit goes with the examples that it was fitted to."""
    digest = digest_of(lines)
    return old | {
        "size": len(lines),
        "digest": digest,
        "chunks": write_chunks(connection, old["persona"], lines),
        "sample": write_chunks(connection, old["persona"], sampled(lines)),
        "fit": old["fit"] if old["digest"] == digest else None,
    }


def append(connection: sa.Connection, fields: Fields, note: str) -> PersonaInfo:
    """Makes `fields` the version after the one that they name."""
    name, version = fields["persona"], fields["version"] + 1
    made = datetime.now(UTC).isoformat(timespec="seconds")
    note = "".join(filter(str.isprintable, note))[:_LONGEST_NOTE]
    connection.execute(
        versions.insert().values(fields | {"version": version, "made": made, "note": note})
    )
    connection.execute(personas.update().where(personas.c.name == name).values(version=version))
    return PersonaInfo(name=name, examples=fields["size"], version=version)


def _refuse_unknown(connection: sa.Connection, name: str) -> NoReturn:
    names = connection.scalars(sa.select(personas.c.name).order_by(personas.c.name)).all()
    choices = ", ".join(names) if 0 < len(names) <= _NAMES_SUGGESTED else "`stylizer persona list`"
    raise UnknownPersonaError(f"There is no persona named {name!r}; try {choices}.")
