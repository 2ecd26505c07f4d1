"""Personas and their examples. Each change is one transaction."""

import hashlib
import re
from collections.abc import Iterable
from typing import NoReturn

import sqlalchemy as sa

from stylizer import paths
from stylizer.corpus.lines import clean_examples, read_examples
from stylizer.errors import StylizerError, UnknownPersonaError
from stylizer.store.database import Database
from stylizer.store.schema import examples, personas
from stylizer.types import PersonaInfo

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_NAMES_SUGGESTED = 12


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
            version = _row(connection, name, lock=True).version + 1
            connection.execute(examples.delete().where(examples.c.persona == name))
            change = personas.update().where(personas.c.name == name)
            return _write(connection, change, name, version, cleaned)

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

    def digest(self, name: str) -> str:
        """The `digest_of` the persona's examples, without reading them."""
        with self._database.transaction() as connection:
            return _row(connection, name).digest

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
