"""The store's tables. A change here needs a migration, and a new REVISION."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, LargeBinary, MetaData, String, Table, Text

REVISION = "2"

metadata = MetaData()

personas = Table(
    "personas",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("digest", String(64), nullable=False),  # Of the examples. Derived data is keyed by it.
    Column("settings", JSON),
    Column("fit", LargeBinary),  # Soft tokens from `persona fit`, as safetensors.
)

examples = Table(
    "examples",
    metadata,
    Column("persona", ForeignKey("personas.name"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
)
