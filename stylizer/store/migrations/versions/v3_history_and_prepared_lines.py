"""Every version of a corpus, prepared lines, and derived data."""

import sqlalchemy as sa
from alembic import op

from stylizer.store.chunks import write_chunks
from stylizer.text.sample import sampled

revision = "3"
down_revision = "2"


def _persona(*, key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("personas.name")
    return sa.Column("persona", sa.String(64), owner, primary_key=key, nullable=False)


def upgrade() -> None:
    clock = op.create_table("clock", sa.Column("stamp", sa.String(32), nullable=False))
    op.bulk_insert(clock, [{"stamp": ""}])
    versions = op.create_table(
        "versions",
        _persona(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("made", sa.String(32), nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("voice", sa.String(64), nullable=False),
        sa.Column("chunks", sa.JSON, nullable=False),
        sa.Column("sample", sa.JSON, nullable=False),
        sa.Column("overrides", sa.JSON, nullable=False),
        sa.Column("fit", sa.LargeBinary),
    )
    op.create_table(
        "chunks",
        _persona(),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "prepared",
        sa.Column("id", sa.Integer, primary_key=True),
        _persona(key=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("template", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("bold", sa.Boolean, nullable=False),
        sa.Column("voices", sa.JSON, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_prepared_persona", "prepared", ["persona"])
    op.create_table("derived", _persona(), sa.Column("data", sa.LargeBinary, nullable=False))

    connection = op.get_bind()
    examples = sa.text("SELECT text FROM examples WHERE persona = :name ORDER BY position")
    personas = sa.text("SELECT name, version, size, digest, fit FROM personas")
    for name, version, size, digest, fit in connection.execute(personas).all():
        lines = [*connection.scalars(examples, {"name": name})]
        row = {"persona": name, "version": version, "made": "", "note": "before history was kept"}
        row |= {"size": size, "digest": digest, "voice": digest, "overrides": {}, "fit": fit}
        row["chunks"] = write_chunks(connection, name, lines)
        row["sample"] = write_chunks(connection, name, sampled(lines))
        connection.execute(versions.insert().values(row))
    op.drop_table("examples")
    for column in ("size", "digest", "fit"):
        op.drop_column("personas", column)
