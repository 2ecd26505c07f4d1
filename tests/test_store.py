"""Each of these runs on SQLite and on PostgreSQL."""

import random
import resource
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stylizer import StylizerError, UnavailableError, UnknownPersonaError
from stylizer.store import schema
from stylizer.store.chunks import digest_of
from stylizer.store.personas import PersonaStore

LINES = ["Ahoy, the café’s open!", "It costs £5 — “cheap”, they say.", "'; DROP TABLE personas; --"]
CASES = Path(__file__).with_name("cases")
WRITER = """
import sys
from stylizer.store.personas import PersonaStore
store = PersonaStore(sys.argv[1])
print(flush=True)
for turn in range(1000):
    store.replace("pirate", [f"Line {n} of {sys.argv[2]}-{turn}" for n in range(40_000)])
"""


@pytest.fixture
def store(url):
    yield (store := PersonaStore(url))
    store.close()


def execute(store, statement):
    with store.database.transaction(writes=True) as connection:
        result = connection.execute(sa.text(statement))
        return result.scalar() if result.returns_rows else None


def assert_whole(store):
    info, state = store.get("pirate"), store.state("pirate")
    lines = store.examples("pirate", info.version)
    assert len(lines) == info.examples in (64, 40_000)
    assert info.version == 1 or len({line.split()[-1] for line in lines}) == 1
    assert len(store.sample(state)) in (64, 5000)


def test_a_new_store_has_the_bundled_personas_and_removal_lasts(store, url):
    assert [info.examples for info in store.all()] == [64] * 8
    store.replace("pirate", LINES)
    store.remove("pirate")
    with pytest.raises(UnknownPersonaError):
        PersonaStore(url).examples("pirate")
    assert execute(store, "SELECT count(*) FROM chunks WHERE persona = 'pirate'") == 0


def test_migrations_build_the_schema(store):
    with store.database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("number", [1, 2])
def test_an_older_store_opens_whole(url, number):
    script = (CASES / f"store_{number}.sql").read_text("utf-8")
    if url.startswith("sqlite"):
        sqlite3.connect(url.removeprefix("sqlite:///")).executescript(script).connection.close()
    else:  # SQLite's dump names `examples` before the table that it refers to.
        script = script.replace("BLOB", "BYTEA").replace("X'", "'\\x")
        statements = [x for x in script.split(";\n") if "CREATE" in x or "INSERT" in x]
        with sa.create_engine(url.replace("://", "+psycopg://")).begin() as connection:
            for statement in sorted(statements, key=lambda x: "examples" in x):
                connection.exec_driver_sql(statement)
    store = PersonaStore(url)
    lines = ["Sit down, pet.", "It’s cold out.", "Sit down, pet."][: number + 1]
    assert [tuple(dict(info).values()) for info in store.all()] == [("gran", len(lines), 2)]
    state = store.state("gran")
    assert (store.examples("gran"), state.digest) == (lines, digest_of(lines))
    assert (state.settings.strength, state.fit) == {1: (None, None), 2: (0.4, b"soft")}[number]
    store.replace("gran", LINES)
    assert store.rollback("gran").version == 4
    assert (store.examples("gran"), store.state("gran").fit) == (lines, state.fit)


def test_a_personas_settings_outlast_a_swap_and_a_stale_fit_is_refused(store):
    old = store.state("robot").digest
    store.configure("robot", method="stylefusion")
    store.replace("robot", ["Beep."])
    assert store.configure("robot", strength=1.0).method == "stylefusion"
    with pytest.raises(StylizerError, match="strength"):
        store.configure("robot", strength=2.0)
    with pytest.raises(StylizerError, match="changed meanwhile"):
        store.set_fit("robot", old, b"")


CHANGES = st.one_of(
    st.tuples(st.just("replace"), st.lists(st.sampled_from(LINES), min_size=1)),
    st.tuples(st.just("add"), st.sampled_from(LINES)),
    st.tuples(st.just("remove"), st.sampled_from(LINES)),
    st.tuples(st.just("rollback"), st.integers(0, 99)),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(CHANGES, max_size=6))
def test_every_version_stays_as_it_was_made(store, changes):
    store.add("kept", ["First."])
    versions = [["First."]]
    for change, value in changes:
        last = versions[-1]
        if change == "replace":
            store.replace("kept", value)
        elif change == "add":
            store.edit("kept", add=[value])
            value = [*last, value]
        elif change == "rollback":
            store.rollback("kept", value % len(versions) + 1)
            value = versions[value % len(versions)]
        elif value in last and {*last} != {value}:
            store.edit("kept", remove=[value])
            value = [line for line in last if line != value]
        else:
            continue
        versions.append(value)
    found = [store.examples("kept", each.version) for each in store.history("kept")]
    difference = store.diff("kept", 1)
    store.remove("kept")
    assert found == versions
    assert sorted(versions[0] + difference.added) == sorted(versions[-1] + difference.removed)


def test_one_edit_of_a_large_corpus_stores_little(store):
    lines = [f"This is line {number}." for number in range(30_000)]
    store.add("large", lines)
    before = execute(store, "SELECT count(*) FROM chunks")
    store.edit("large", add=["A new line."], remove=[lines[9_000]])
    assert execute(store, "SELECT count(*) FROM chunks") - before <= 5
    found = store.diff("large")
    assert (found.added, found.removed) == (["A new line."], [lines[9_000]])


def test_switches_are_versions_and_outlast_a_swap(store):
    store.switch("pirate", off=["Matey", "arr"])
    store.replace("pirate", LINES)
    store.switch("pirate", on=["arr"])
    assert store.state("pirate").overrides.off == ["matey"]
    assert store.diff("pirate").switched_on == ["arr"]
    store.rollback("pirate", 1)
    assert store.state("pirate").overrides.off == []


@pytest.mark.parametrize(
    ("change", "name", "argument", "message"),
    [
        ("add", "pirate", LINES, "exists already"),
        ("add", "../Up", LINES, "cannot name"),
        ("add", "new", ["", " ", "123"], "no example lines"),
        ("replace", "nobody", LINES, "no persona named"),
        ("replace", "pirate", [], "no example lines"),
        ("replace", "pirate", ["Fine.", "a\0b"], "line 2"),
        ("replace", "pirate", ["a" * 10_001], "10,000"),
        ("edit", "pirate", [], "Give an example"),
        ("rollback", "pirate", None, "no version"),
        ("rollback", "pirate", 10**30, "no version"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_change_changes_nothing(store, change, name, argument, message):
    before = store.all(), store.examples("pirate"), store.database.stamp()
    with pytest.raises(StylizerError, match=message):
        getattr(store, change)(name, argument)
    assert (store.all(), store.examples("pirate"), store.database.stamp()) == before


def test_writers_that_start_together_lose_no_change(url):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: PersonaStore(url).edit("pirate", add=[f"Line {n}"]), range(4)))
    store = PersonaStore(url)
    assert store.get("pirate").version == 5
    assert sorted(store.examples("pirate")[64:]) == [f"Line {n}" for n in range(4)]


def test_two_writers_killed_at_random_leave_a_whole_version(store, url):
    rng = random.Random(0)
    for turn in range(4):
        commands = ([sys.executable, "-c", WRITER, url, f"{turn}{who}"] for who in "ab")
        writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            time.sleep(rng.uniform(0, 0.3))
            assert writer.poll() is None
            writer.kill()
            writer.communicate()
            assert_whole(store)


def test_a_full_disk_leaves_a_whole_version(tmp_path):
    PersonaStore(url := f"sqlite:///{tmp_path}/store.db").close()
    ended = subprocess.run(
        [sys.executable, "-c", WRITER, url, "a"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3_000_000,) * 2),
        capture_output=True,
        text=True,
    )
    assert "UnavailableError: The store at" in ended.stderr
    assert_whole(store := PersonaStore(url))
    assert store.replace("pirate", LINES).examples == 3


def test_a_newer_store_is_refused(store, url):
    execute(store, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StylizerError, match="newer Stylizer"):
        PersonaStore(url)


def test_a_damaged_or_absent_store_is_named_without_its_password(tmp_path):
    (tmp_path / "store.db").write_text("rubbish " * 200)
    with pytest.raises(UnavailableError, match="not a database"):
        PersonaStore(f"sqlite:///{tmp_path}/store.db")
    assert (tmp_path / "store.db").read_text() == "rubbish " * 200
    with pytest.raises(UnavailableError) as failure:
        PersonaStore(f"postgresql://me:hunter2@/store?host={tmp_path}&password=hunter2")
    assert "hunter2" not in str(failure.value)
