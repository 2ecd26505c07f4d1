"""The store's tables. A change here needs a migration, and a new REVISION."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "3"

metadata = MetaData()

# One row. Every change draws a new stamp, which queues writers and tells readers to look again.
clock = Table("clock", metadata, Column("stamp", String(32), nullable=False))

personas = Table(
    "personas",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("settings", JSON),
)

versions = Table(
    "versions",
    metadata,
    Column("persona", ForeignKey("personas.name"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("made", String(32), nullable=False),
    Column("note", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("digest", String(64), nullable=False),  # Of the examples.
    Column("voice", String(64), nullable=False),  # The digest at the last swap. Edits keep it.
    Column("chunks", JSON, nullable=False),  # The digests of the examples' chunks, in order.
    Column("sample", JSON, nullable=False),  # The same, of the examples that shape the voice.
    Column("overrides", JSON, nullable=False),
    Column("fit", LargeBinary),  # Soft tokens from `persona fit`, as safetensors.
)

chunks = Table(
    "chunks",
    metadata,
    Column("persona", ForeignKey("personas.name"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("text", Text, nullable=False),  # Examples, one a line.
)

prepared = Table(
    "prepared",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("persona", ForeignKey("personas.name"), nullable=False, index=True),
    Column("response", Text, nullable=False),
    Column("template", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("status", String(16), nullable=False),
    Column("bold", Boolean, nullable=False),
    Column("voices", JSON, nullable=False),  # Those that it was written or approved for.
    Column("withdrawn", Boolean, nullable=False),
    sqlite_autoincrement=True,  # So that a line in an old spreadsheet names no other.
)

# What can be worked out again from the examples. Safe to empty.
derived = Table(
    "derived",
    metadata,
    Column("persona", ForeignKey("personas.name"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
