import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st

from stylizer import StylizerError, UnavailableError, UnknownPersonaError, read_examples
from stylizer.store.personas import PersonaStore, digest_of
from stylizer.store.schema import metadata

LINES = ["Ahoy, the café’s open!", "It costs £5 — “cheap”, they say.", "'; DROP TABLE personas; --"]


def test_a_new_store_has_the_bundled_personas_and_removal_lasts():
    store = PersonaStore()
    assert len(store.all()) == 8
    assert all(info.examples >= 60 for info in store.all())
    store.remove("pirate")
    with pytest.raises(UnknownPersonaError):
        PersonaStore().examples("pirate")


def test_migrations_build_the_schema(home):
    PersonaStore()
    with sa.create_engine(f"sqlite:///{home}/stylizer.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_store_of_format_1_opens_whole(home):
    home.mkdir()
    with sqlite3.connect(home / "stylizer.db") as connection:
        connection.executescript((Path(__file__).with_name("cases") / "store_1.sql").read_text())
    store = PersonaStore()
    assert [tuple(dict(info).values()) for info in store.all()] == [("gran", 2, 2)]
    assert store.examples("gran") == ["Sit down, pet.", "It’s cold out."]
    assert store.state("gran").digest == digest_of(store.examples("gran"))
    assert store.configure("gran", strength=0.4).strength == 0.4


def test_a_personas_settings_outlast_a_swap_and_a_stale_fit_is_refused():
    store = PersonaStore()
    old = store.state("robot").digest
    store.configure("robot", method="stylefusion")
    store.replace("robot", ["Beep."])
    assert store.configure("robot", strength=1.0).method == "stylefusion"
    with pytest.raises(StylizerError, match="strength"):
        store.configure("robot", strength=2.0)
    with pytest.raises(StylizerError, match="changed meanwhile"):
        store.set_fit("robot", old, b"")


@given(st.lists(st.lists(st.sampled_from(LINES), min_size=1), min_size=1, max_size=3))
def test_the_last_corpus_is_the_one_kept(stylizer, corpora):
    store = stylizer.personas
    store.add("kept", corpora[0])
    for corpus in corpora[1:]:
        store.replace("kept", corpus)
    found = store.examples("kept"), store.get("kept").version
    store.remove("kept")
    assert found == (corpora[-1], len(corpora))


@pytest.mark.parametrize(
    ("change", "name", "lines", "message"),
    [
        ("add", "pirate", LINES, "exists already"),
        ("add", "../Up", LINES, "cannot name"),
        ("add", "new", ["", " ", "123"], "no example lines"),
        ("replace", "nobody", LINES, "no persona named"),
        ("replace", "pirate", [], "no example lines"),
        ("replace", "pirate", ["Fine.", "a\0b"], "line 2"),
        ("replace", "pirate", ["a" * 10_001], "10,000"),
    ],
)
def test_a_refused_change_changes_nothing(change, name, lines, message):
    store = PersonaStore()
    before = store.all(), store.examples("pirate")
    with pytest.raises(StylizerError, match=message):
        getattr(store, change)(name, lines)
    assert (store.all(), store.examples("pirate")) == before


def test_a_write_that_fails_half_way_is_undone(home):
    store = PersonaStore()
    before = store.examples("pirate")
    with sqlite3.connect(home / "stylizer.db") as raw:
        raw.execute(
            "CREATE TRIGGER t BEFORE INSERT ON examples BEGIN SELECT RAISE(ABORT, 'x'); END"
        )
    with pytest.raises(UnavailableError):
        store.replace("pirate", LINES)
    assert store.examples("pirate") == before


def test_writers_that_start_together_lose_no_change():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: PersonaStore().replace("pirate", [f"Line {n}"] * 50), range(4)))
    assert PersonaStore().get("pirate").version == 5
    assert len(set(PersonaStore().examples("pirate"))) == 1


def test_a_newer_or_damaged_store_is_named_and_left_alone(home):
    PersonaStore()
    with sqlite3.connect(home / "stylizer.db") as raw:
        raw.execute("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StylizerError, match="newer Stylizer"):
        PersonaStore()
    (home / "stylizer.db").write_text("rubbish " * 200)
    with pytest.raises(UnavailableError, match="not a database"):
        PersonaStore()
    assert (home / "stylizer.db").read_text() == "rubbish " * 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    (tmp_path / "lines.txt").write_bytes(newline.join(LINES).encode(encoding))
    assert read_examples(tmp_path / "lines.txt") == LINES
