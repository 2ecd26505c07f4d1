"""Opens the database, and brings its tables up to date."""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from stylizer import paths
from stylizer.errors import StylizerError, UnavailableError
from stylizer.store.schema import REVISION, clock

_OPTIONS: dict[str, dict[str, object]] = {
    "sqlite": {"timeout": 60, "isolation_level": None},
    "postgresql": {"connect_timeout": 5, "tcp_user_timeout": 20_000},
}
_ALEMBIC = threading.Lock()  # Its context is global to the process.
_UPGRADE_LOCK = 0x5354594C  # PostgreSQL's advisory lock, for replicas that start together.


class Database:
    def __init__(self, url: str | None, seed: Callable[[sa.Connection], None]) -> None:
        """`seed` fills a new store, in the transaction that makes its tables."""
        self._engine = _engine(url)
        self._kind = self._engine.url.get_backend_name()
        with self.transaction() as connection:
            current = _revision(connection) == REVISION
        if not current:
            with _ALEMBIC, self._begin(locks=True) as connection:
                if self._kind == "postgresql":
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
                _upgrade(connection, seed)
        if self._kind == "sqlite":  # So that an import never holds up a reply.
            with suppress(DBAPIError), self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sa.Connection]:
        """Writers take turns. Readers see one moment of the store."""
        with self._begin(locks=writes) as connection:
            if writes:
                connection.execute(clock.update().values(stamp=uuid.uuid4().hex))
            elif self._kind == "postgresql":
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def stamp(self) -> str:
        """It is another after every change."""
        with self._errors(), self._engine.connect() as connection:
            return connection.exec_driver_sql("SELECT stamp FROM clock").scalar_one()

    def try_to_write(self, *statements: sa.Executable) -> None:
        """For what readers need not hear of. It gives way to a writer, and never fails."""
        with suppress(SQLAlchemyError), self._engine.connect() as connection:
            sqlite = self._kind == "sqlite"
            try:
                if sqlite:
                    connection.exec_driver_sql("PRAGMA busy_timeout = 0")
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    connection.execute(clock.select().with_for_update(nowait=True))
                for statement in statements:
                    connection.execute(statement)
                connection.commit()
            finally:
                if sqlite:
                    connection.exec_driver_sql("PRAGMA busy_timeout = 60000")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _begin(self, *, locks: bool) -> Iterator[sa.Connection]:
        with self._errors(), self._engine.begin() as connection:
            if self._kind == "sqlite":  # Its driver would leave reads and DDL outside.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if locks else "BEGIN")
            yield connection

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
            place = self._engine.url.set(query={})  # A password can stand there too.
            raise UnavailableError(f"The store at {place} failed: {cause}.") from error


def _engine(url: str | None) -> sa.Engine:
    try:
        address = sa.make_url(url) if url else _default_address()
        if address.drivername in ("postgres", "postgresql"):
            address = address.set(drivername="postgresql+psycopg")
        options = _OPTIONS.get(address.get_backend_name(), {})
        options = {key: value for key, value in options.items() if key not in address.query}
        remote = address.get_backend_name() != "sqlite"
        return sa.create_engine(
            address, connect_args=options, hide_parameters=True, pool_pre_ping=remote
        )
    except OSError as error:
        raise StylizerError(f"Cannot use {paths.home()}: {error.strerror}.") from error
    except ImportError as error:
        raise StylizerError(f"The `database` setting needs {error.name} installed.") from error
    except (SQLAlchemyError, ValueError) as error:
        raise StylizerError("The `database` setting is not a SQLAlchemy URL.") from error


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
