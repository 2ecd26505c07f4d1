"""Prepared lines, and what their owner decided of each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import sqlalchemy as sa

from stylizer.errors import StylizerError
from stylizer.store import corpora
from stylizer.store.database import Database
from stylizer.store.schema import prepared
from stylizer.text.placeholders import check_edit
from stylizer.types import Decision, PreparedLine


class Approvals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lines(self, persona: str) -> list[PreparedLine]:
        """Those of one template stand together."""
        with self._database.transaction() as connection:
            return read(connection, persona, corpora.current(connection, persona)["voice"])

    def suggest(
        self, persona: str, voice: str, response: str, template: str, texts: Mapping[str, bool]
    ) -> None:
        """`voice` is the one that wrote them, and `texts` says of each whether it is bold."""
        same = {"id": 0, "response": response, "template": template, "status": "pending"}
        lines = [
            PreparedLine.model_validate(same | {"text": text, "bold": bold})
            for text, bold in texts.items()
        ]
        with self._database.transaction(writes=True) as connection:
            corpora.current(connection, persona)
            insert(connection, persona, voice, lines, prepared.c.template == template)

    def withdraw_others(self, persona: str, templates: Sequence[tuple[str, str]]) -> int:
        """Withdraws the lines of templates that these responses no longer have, and counts them.

        A template that comes back has its lines again.
        """
        names, texts = ({each[side] for each in templates} for side in (0, 1))
        with self._database.transaction(writes=True) as connection:
            changed = [
                row
                for row in _rows(connection, persona)
                if (
                    row.template in texts
                    if row.withdrawn
                    else row.response in names and row.template not in texts
                )
            ]
            for row in changed:
                connection.execute(_update(row.id).values(withdrawn=not row.withdrawn))
        return sum(not row.withdrawn for row in changed)

    def decide(self, persona: str, decisions: Iterable[Decision]) -> list[PreparedLine]:
        """All or none. Approving a line of the old voice confirms it for the new."""
        changed = set()
        with self._database.transaction(writes=True) as connection:
            voice = corpora.current(connection, persona)["voice"]
            rows = {row.id: row for row in _rows(connection, persona)}
            for decision in decisions:
                if not (row := rows.get(decision.id)):
                    raise StylizerError(f"{persona!r} has no prepared line {decision.id}.")
                text = row.text if decision.text is None else decision.text
                check_edit(row.template, text, f"Line {row.id}, {text[:40]!r},")
                confirmed = [voice] * (decision.status == "approved" and voice not in row.voices)
                values = {"status": decision.status, "text": text, "voices": row.voices + confirmed}
                connection.execute(_update(row.id).values(values))
                changed.add(row.id)
            return [line for line in read(connection, persona, voice) if line.id in changed]


def read(connection: sa.Connection, persona: str, voice: str) -> list[PreparedLine]:
    by_template = defaultdict(list)
    for row in _rows(connection, persona):
        fields = {k: v for k, v in row._asdict().items() if k in PreparedLine.model_fields}
        by_template[row.template].append(PreparedLine(**fields, old_voice=voice not in row.voices))
    return [line for own in by_template.values() for line in own]


def decided(connection: sa.Connection, persona: str, voice: str) -> dict[str, list[PreparedLine]]:
    """The approved and the rejected lines of each template."""
    found = defaultdict(list)
    for line in read(connection, persona, voice):
        if line.status == "rejected" or (line.status == "approved" and not line.withdrawn):
            found[line.template.strip()].append(line)
    return dict(found)


def insert(
    connection: sa.Connection,
    persona: str,
    voice: str,
    lines: Iterable[PreparedLine],
    *among: sa.ColumnElement[bool],
) -> None:
    """A line that is there already keeps what was decided of it. `among` narrows the search."""
    query = sa.select(prepared.c.template, prepared.c.text).where(prepared.c.persona == persona)
    known = {tuple(row) for row in connection.execute(query.where(*among))}
    for line in lines:
        if (line.template, line.text) not in known:
            check_edit(line.template, line.text, f"A line of {line.response}")
            known.add((line.template, line.text))
            fields = line.model_dump(exclude={"id", "old_voice"})
            voices = [] if line.old_voice else [voice]
            connection.execute(prepared.insert().values(**fields, persona=persona, voices=voices))


def adopt(
    connection: sa.Connection, persona: str, voice: str, lines: Sequence[PreparedLine]
) -> None:
    """Takes a persona file's decisions. An approved line that it lacks must be approved again."""
    theirs = {(line.template, line.text): line for line in lines}
    templates = {line.template for line in lines}
    for row in _rows(connection, persona):
        if line := theirs.get((row.template, row.text)):
            voices = [x for x in row.voices if x != voice] + [voice] * (not line.old_voice)
            values = {"status": line.status, "withdrawn": line.withdrawn, "voices": voices}
            connection.execute(_update(row.id).values(values))
        elif row.template in templates and row.status == "approved":
            connection.execute(_update(row.id).values(status="pending"))
    insert(connection, persona, voice, lines)


def _rows(connection: sa.Connection, persona: str) -> Sequence[sa.Row]:
    query = prepared.select().where(prepared.c.persona == persona).order_by(prepared.c.id)
    return connection.execute(query).all()


def _update(line: int) -> sa.Update:
    return prepared.update().where(prepared.c.id == line)
