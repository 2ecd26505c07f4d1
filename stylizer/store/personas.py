"""Personas and their examples. Each change is one transaction."""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple, NoReturn

import sqlalchemy as sa

from stylizer import paths
from stylizer.corpus.lines import clean_examples, read_examples
from stylizer.errors import StylizerError, UnknownPersonaError
from stylizer.store.database import Database
from stylizer.store.schema import examples, personas
from stylizer.types import PersonaInfo, PersonaSettings, parse

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_NAMES_SUGGESTED = 12


class PersonaState(NamedTuple):
    """What a turn needs to know of a persona, short of its examples."""

    digest: str  # The `digest_of` its examples.
    settings: PersonaSettings
    fit: bytes | None


class PersonaStore:
    def __init__(self, url: str | None = None) -> None:
        """A new store starts with the bundled personas."""
        self._database = Database(url, _add_bundled)

    def add(self, name: str, lines: Iterable[str]) -> PersonaInfo:
        cleaned = clean_examples(lines)
        with self._database.transaction(writes=True) as connection:
            return _add(connection, name, cleaned)

    def replace(self, name: str, lines: Iterable[str]) -> PersonaInfo:
        cleaned = clean_examples(lines)
        with self._database.transaction(writes=True) as connection:
            old = _row(connection, name, lock=True)
            connection.execute(examples.delete().where(examples.c.persona == name))
            fit = old.fit if old.digest == digest_of(cleaned) else None
            return _write(connection, _update(name).values(fit=fit), name, old.version + 1, cleaned)

    def remove(self, name: str) -> None:
        with self._database.transaction(writes=True) as connection:
            _row(connection, name, lock=True)
            connection.execute(examples.delete().where(examples.c.persona == name))
            connection.execute(personas.delete().where(personas.c.name == name))

    def all(self) -> list[PersonaInfo]:
        with self._database.transaction() as connection:
            return [*map(_info, connection.execute(personas.select().order_by(personas.c.name)))]

    def get(self, name: str) -> PersonaInfo:
        with self._database.transaction() as connection:
            return _info(_row(connection, name))

    def examples(self, name: str) -> list[str]:
        query = sa.select(examples.c.text).where(examples.c.persona == name)
        with self._database.transaction() as connection:
            _row(connection, name)
            return [*connection.scalars(query.order_by(examples.c.position))]

    def state(self, name: str) -> PersonaState:
        with self._database.transaction() as connection:
            row = _row(connection, name)
        return PersonaState(row.digest, PersonaSettings(**row.settings or {}), row.fit)

    def configure(self, name: str, **changes: object) -> PersonaSettings:
        """Sets the persona's own `method` or `strength`. None gives one back to the settings."""
        with self._database.transaction(writes=True) as connection:
            old = _row(connection, name, lock=True).settings or {}
            new = parse(PersonaSettings, old | changes, "Bad setting")
            connection.execute(_update(name).values(settings=new.model_dump(exclude_none=True)))
        return new

    def set_fit(self, name: str, digest: str, fit: bytes | None) -> None:
        """`digest` is of the examples that it was fitted to."""
        with self._database.transaction(writes=True) as connection:
            if _row(connection, name, lock=True).digest != digest:
                raise StylizerError(f"The examples of {name!r} changed meanwhile; fit it again.")
            connection.execute(_update(name).values(fit=fit))

    def close(self) -> None:
        self._database.close()


def digest_of(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def _add_bundled(connection: sa.Connection) -> None:
    for file in sorted((paths.bundled("configs") / "personas").glob("*.txt")):
        _add(connection, file.stem, read_examples(file))


def _add(connection: sa.Connection, name: str, lines: list[str]) -> PersonaInfo:
    if not _NAME.fullmatch(name):
        raise StylizerError(
            f"{name!r} cannot name a persona: use up to 64 small letters, digits, - and _."
        )
    if connection.execute(personas.select().where(personas.c.name == name)).first():
        raise StylizerError(f"The persona {name!r} exists already; use `replace` to change it.")
    return _write(connection, personas.insert(), name, 1, lines)


def _update(name: str) -> sa.Update:
    return personas.update().where(personas.c.name == name)


def _write(
    connection: sa.Connection,
    change: sa.Insert | sa.Update,
    name: str,
    version: int,
    lines: list[str],
) -> PersonaInfo:
    row = {"name": name, "version": version, "size": len(lines), "digest": digest_of(lines)}
    connection.execute(change.values(row))
    rows = [{"persona": name, "position": at, "text": text} for at, text in enumerate(lines)]
    connection.execute(examples.insert(), rows)
    return PersonaInfo(name=name, examples=len(lines), version=version)


def _row(connection: sa.Connection, name: str, *, lock: bool = False) -> sa.Row:
    query = personas.select().where(personas.c.name == name)
    found = (
        _NAME.fullmatch(name)
        and connection.execute(query.with_for_update() if lock else query).first()
    )
    return found or _refuse_unknown(connection, name)


def _refuse_unknown(connection: sa.Connection, name: str) -> NoReturn:
    names = connection.scalars(sa.select(personas.c.name).order_by(personas.c.name)).all()
    choices = ", ".join(names) if 0 < len(names) <= _NAMES_SUGGESTED else "`stylizer persona list`"
    raise UnknownPersonaError(f"There is no persona named {name!r}; try {choices}.")


def _info(row: sa.Row) -> PersonaInfo:
    return PersonaInfo(name=row.name, examples=row.size, version=row.version)
