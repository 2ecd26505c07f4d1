"""Personas and their examples. Each change is a new version, made in one transaction."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from stylizer import paths
from stylizer.corpus.lines import clean_examples, tidy
from stylizer.corpus.portable import Portable, write_portable
from stylizer.errors import ConflictError, StylizerError
from stylizer.store import approvals, corpora
from stylizer.store.chunks import read_chunks
from stylizer.store.database import Database
from stylizer.store.schema import chunks, derived, personas, prepared, versions
from stylizer.types import (
    Difference,
    Overrides,
    PersonaInfo,
    PersonaSettings,
    PreparedLine,
    Status,
    Version,
    parse,
)


class PersonaState(NamedTuple):
    """What a turn needs to know of a persona, short of its examples."""

    name: str
    digest: str  # The `digest_of` its examples.
    voice: str  # It is another after a swap.
    sample: Sequence[str]  # The chunks of those that shape its voice.
    settings: PersonaSettings
    overrides: Overrides
    fit: bytes | None
    decided: Mapping[str, Sequence[PreparedLine]]  # By template.

    def lines(self, template: str, status: Status) -> list[PreparedLine]:
        return [line for line in self.decided.get(template.strip(), ()) if line.status == status]


class PersonaStore:
    def __init__(self, url: str | None = None) -> None:
        """A new store starts with the bundled personas."""
        self.database = Database(url, _add_bundled)

    def add(self, name: str, lines: Iterable[str]) -> PersonaInfo:
        return self.put(name, clean_examples(lines), "added", new=True)

    def replace(self, name: str, lines: Iterable[str]) -> PersonaInfo:
        return self.put(name, clean_examples(lines), "replaced", new=False)

    def put(
        self,
        name: str,
        cleaned: Sequence[str],
        note: str,
        *,
        new: bool,
        portable: Portable | None = None,
        learnt: bytes | None = None,
    ) -> PersonaInfo:
        """`learnt` is the examples' derived data, which every replica then finds ready."""
        with self.database.transaction(writes=True) as connection:
            if learnt:
                connection.execute(derived.delete().where(derived.c.persona == name))
            info = _put(connection, name, cleaned, note, new, portable)
            if learnt:
                connection.execute(derived.insert().values(persona=name, data=learnt))
            return info

    def check(self, name: str, *, new: bool) -> None:
        """Raises what `put` would of the name, before a long import."""
        with self.database.transaction() as connection:
            (corpora.check_free if new else corpora.current)(connection, name)

    def edit(self, name: str, add: Iterable[str] = (), remove: Iterable[str] = ()) -> PersonaInfo:
        """Adds single examples at the end, and removes every copy of others."""
        added, removed = ([x] if isinstance(x, str) else [*x] for x in (add, remove))
        added, gone = clean_examples(added) if added else [], {*map(tidy, removed)}
        if not added and not gone:
            raise StylizerError("Give an example to add or to remove.")
        with self.database.transaction(writes=True) as connection:
            old = corpora.current(connection, name)
            lines = read_chunks(connection, name, old["chunks"])
            if missing := gone.difference(lines):
                raise StylizerError(f"{name!r} has no example {min(missing)[:80]!r}.")
            kept = [line for line in lines if line not in gone]
            new = corpora.with_examples(connection, old, clean_examples(kept + added, "The result"))
            note = f"{len(added):,} added, {len(lines) - len(kept):,} removed"
            return corpora.append(connection, new, note)

    def switch(self, name: str, off: Iterable[str] = (), on: Iterable[str] = ()) -> PersonaInfo:
        """Switches marks and habits of the voice profile off, or on again."""
        off, on = ({each.lower() for each in ([x] if isinstance(x, str) else x)} for x in (off, on))
        if not any(map(str.strip, off | on)) or not all(map(str.strip, off)):
            raise StylizerError("Give a mark or a habit to switch off or on.")
        with self.database.transaction(writes=True) as connection:
            old = corpora.current(connection, name)
            if unknown := on.difference(old["overrides"].get("off", ())):
                raise StylizerError(f"{min(unknown)!r} is not switched off in {name!r}.")
            now = sorted(off.union(old["overrides"].get("off", ())) - on)
            overrides = parse(Overrides, {"off": now}, "Bad override").model_dump()
            changes = (("off", off), ("on", on))
            note = "; ".join(f"{way}: {', '.join(sorted(own))}" for way, own in changes if own)
            return corpora.append(connection, old | {"overrides": overrides}, f"switched {note}")

    def rollback(self, name: str, version: int | None = None) -> PersonaInfo:
        """Makes a new version of an old one: by default, of the one before the current."""
        with self.database.transaction(writes=True) as connection:
            latest = corpora.current(connection, name)["version"]
            old = corpora.numbered(connection, name, latest - 1 if version is None else version)
            note = f"rolled back to version {old['version']}"
            return corpora.append(connection, old | {"version": latest}, note)

    def remove(self, name: str) -> None:
        """With all its versions and prepared lines."""
        with self.database.transaction(writes=True) as connection:
            corpora.current(connection, name)
            for table in (derived, prepared, chunks, versions):
                connection.execute(table.delete().where(table.c.persona == name))
            connection.execute(personas.delete().where(personas.c.name == name))

    def all(self) -> list[PersonaInfo]:
        columns = personas.c.name, versions.c.size.label("examples"), personas.c.version
        with self.database.transaction() as connection:
            rows = connection.execute(sa.select(*columns).select_from(corpora.CURRENT)).all()
        return [PersonaInfo(**row._asdict()) for row in sorted(rows)]

    def get(self, name: str) -> PersonaInfo:
        with self.database.transaction() as connection:
            found = corpora.current(connection, name)
        return PersonaInfo(name=name, examples=found["size"], version=found["version"])

    def examples(self, name: str, version: int | None = None) -> list[str]:
        with self.database.transaction() as connection:
            return read_chunks(
                connection, name, corpora.numbered(connection, name, version)["chunks"]
            )

    def history(self, name: str) -> list[Version]:
        """The oldest first."""
        columns = versions.c.version, versions.c.made, versions.c.note
        query = sa.select(*columns, versions.c.size.label("examples"))
        with self.database.transaction() as connection:
            corpora.current(connection, name)
            rows = connection.execute(query.where(versions.c.persona == name)).all()
        return [Version(**row._asdict()) for row in sorted(rows)]

    def diff(self, name: str, old: int | None = None, new: int | None = None) -> Difference:
        """`new` is by default the current version, and `old` the one before `new`."""
        with self.database.transaction() as connection:
            second = corpora.numbered(connection, name, new)
            first = corpora.numbered(
                connection, name, second["version"] - 1 if old is None else old
            )
            a, b = (Counter[str](each["chunks"]) for each in (first, second))
            before, after = (
                Counter(read_chunks(connection, name, [*own.elements()])) for own in (a - b, b - a)
            )
        was, now = ({*each["overrides"].get("off", ())} for each in (first, second))
        return Difference(
            added=[*(after - before).elements()],
            removed=[*(before - after).elements()],
            switched_off=sorted(now - was),
            switched_on=sorted(was - now),
        )

    def export(self, name: str, version: int | None = None) -> Iterator[bytes]:
        """The lines of a persona file, which an import reads back in any store."""
        with self.database.transaction() as connection:
            found = corpora.numbered(connection, name, version)
            header = Portable(
                examples=found["size"],
                settings=_settings(connection, name),
                overrides=found["overrides"],
                fit=found["fit"],
                prepared=approvals.read(connection, name, found["voice"]),
            )
            return write_portable(header, read_chunks(connection, name, found["chunks"]))

    def configure(self, name: str, **changes: object) -> PersonaSettings:
        """Sets some of the persona's own settings. None gives one back to the settings file."""
        with self.database.transaction(writes=True) as connection:
            corpora.current(connection, name)
            new = parse(PersonaSettings, dict(_settings(connection, name)) | changes, "Bad setting")
            _set_settings(connection, name, new)
        return new

    def set_fit(self, name: str, digest: str, fit: bytes | None) -> None:
        """`digest` is of the examples that it was fitted to."""
        with self.database.transaction(writes=True) as connection:
            if (old := corpora.current(connection, name))["digest"] != digest:
                raise ConflictError(f"The examples of {name!r} changed meanwhile; fit it again.")
            corpora.append(connection, old | {"fit": fit}, "fitted" if fit else "dropped the fit")

    def state(self, name: str) -> PersonaState:
        with self.database.transaction() as connection:
            found = corpora.current(connection, name)
            return PersonaState(
                name,
                found["digest"],
                found["voice"],
                found["sample"],
                _settings(connection, name),
                Overrides(**found["overrides"]),
                found["fit"],
                approvals.decided(connection, name, found["voice"]),
            )

    def sample(self, state: PersonaState) -> list[str]:
        """The examples that shape the voice, as of that state."""
        with self.database.transaction() as connection:
            corpora.current(connection, state.name)
            return read_chunks(connection, state.name, state.sample)

    def learnt(self, name: str) -> bytes | None:
        with self.database.transaction() as connection:
            return connection.scalar(sa.select(derived.c.data).where(derived.c.persona == name))

    def keep_learnt(self, name: str, data: bytes) -> None:
        owner = sa.select(personas.c.name, sa.literal(data)).where(personas.c.name == name)
        self.database.try_to_write(
            derived.delete().where(derived.c.persona == name),
            derived.insert().from_select(["persona", "data"], owner),
        )

    def close(self) -> None:
        self.database.close()


def _add_bundled(connection: sa.Connection) -> None:
    for file in sorted((paths.bundled("configs") / "personas").glob("*.txt")):
        _put(connection, file.stem, clean_examples(file.read_text("utf-8")), "bundled", True, None)


def _put(
    connection: sa.Connection,
    name: str,
    lines: Sequence[str],
    note: str,
    new: bool,
    portable: Portable | None,
) -> PersonaInfo:
    old = (corpora.create if new else corpora.current)(connection, name)
    fields = corpora.with_examples(connection, old, lines)
    fields["voice"] = old["voice"] if old["digest"] == fields["digest"] else fields["digest"]
    if portable:
        fields |= {"overrides": portable.overrides.model_dump(), "fit": portable.fit}
        # A file can ask for approved lines only, but cannot lift what the owner asked here.
        strict = portable.settings.approved_only or _settings(connection, name).approved_only
        own = portable.settings.model_copy(update={"approved_only": strict})
        _set_settings(connection, name, own)
        approvals.adopt(connection, name, fields["voice"], portable.prepared)
    return corpora.append(connection, fields, note)


def _settings(connection: sa.Connection, name: str) -> PersonaSettings:
    found = connection.scalar(sa.select(personas.c.settings).where(personas.c.name == name))
    return PersonaSettings(**found or {})


def _set_settings(connection: sa.Connection, name: str, settings: PersonaSettings) -> None:
    values = settings.model_dump(exclude_none=True)
    connection.execute(personas.update().where(personas.c.name == name).values(settings=values))
