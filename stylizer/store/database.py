"""Opens the database, and brings its tables up to date."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from stylizer import paths
from stylizer.errors import StylizerError, UnavailableError
from stylizer.store.schema import REVISION

_BUSY_SECONDS = 30
_ALEMBIC = threading.Lock()  # Its context is global to the process.


class Database:
    def __init__(self, url: str | None, seed: Callable[[sa.Connection], None]) -> None:
        """`seed` fills a new store, in the transaction that makes its tables."""
        try:
            address = sa.make_url(url) if url else _default_address()
            sqlite = address.get_backend_name() == "sqlite"
            options = {"timeout": _BUSY_SECONDS, "isolation_level": None} if sqlite else {}
            self._engine = sa.create_engine(address, connect_args=options, hide_parameters=True)
        except OSError as error:
            raise StylizerError(f"Cannot use {paths.home()}: {error.strerror}.") from error
        except ImportError as error:
            raise StylizerError(f"The `database` setting needs {error.name} installed.") from error
        except (SQLAlchemyError, ValueError) as error:
            raise StylizerError("The `database` setting is not a SQLAlchemy URL.") from error
        self._sqlite = sqlite
        with self.transaction() as connection:
            current = _revision(connection) == REVISION
        if not current:
            with _ALEMBIC, self.transaction(writes=True) as connection:
                _upgrade(connection, seed)

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                if self._sqlite:  # Its driver would leave reads and DDL outside the transaction.
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield connection
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise UnavailableError(f"The store at {self._engine.url} failed: {cause}.") from error

    def close(self) -> None:
        self._engine.dispose()


def _default_address() -> sa.URL:
    paths.home().mkdir(parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(paths.home() / "stylizer.db"))


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _upgrade(connection: sa.Connection, seed: Callable[[sa.Connection], None]) -> None:
    from alembic import command, config, util

    found = _revision(connection)
    setup = config.Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    setup.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        command.upgrade(setup, REVISION)
    except util.CommandError as error:
        raise StylizerError(
            f"The store has format {found}, which needs a newer Stylizer."
        ) from error
    if found is None:
        seed(connection)
