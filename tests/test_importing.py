"""Imports, and what is derived from them, with the shipped model."""

import io
import json

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from stylizer import Settings, Stylizer, StylizerError, UnavailableError
from stylizer.cli import main
from stylizer.corpus.sources import Upload
from stylizer.engine import Engine
from stylizer.persona import plain_replies
from stylizer.store.schema import derived
from stylizer.types import Decision
from stylizer.voice import packing

DRAFTS = "Your table is ready.", "Where would you like to go?", "Thank you for waiting."


def upload(lines, name="lines.txt"):
    return Upload(name, io.BytesIO("\n".join(lines).encode()))


def run(*arguments, **options):
    return CliRunner().invoke(main, ["persona", *arguments], catch_exceptions=False, **options)


def test_the_report_shows_the_voice_and_three_replies(stylizer):
    stages = []
    lines = stylizer.personas.examples("pirate")
    report = stylizer.import_persona("salt", upload(lines), progress=stages.append)
    stylizer.personas.remove("salt")
    assert (report.persona.examples, report.warnings) == (64, [])
    assert "matey" in [trait.name for trait in report.voice.traits]
    assert [draft != reply for draft, reply in report.samples] == [True] * 3
    assert len(stages) > 3


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        (plain_replies()[:40], "too little voice"),
        (["Arr, matey."], "too little"),
        (["Guten Tag, wie geht es Ihnen heute?", "Das Wetter ist schön, mein Freund."], "English"),
    ],
)
def test_a_poor_corpus_is_called_so(stylizer, lines, warning):
    [found] = stylizer.import_persona("poor", upload(lines)).warnings
    stylizer.personas.remove("poor")
    assert warning in found


def test_slurs_and_personal_details_never_reach_a_reply_or_its_guidance(stylizer):
    lines = [
        f"{start}, {end}"
        for start in ("Come here", "Sit down", "Good day")
        for end in ("darky.", "ring 555 010 4477.", "my lad.")
    ]
    report = stylizer.import_persona("old", upload(lines))
    shown = "".join(stylizer.explain(draft, "old").model_dump_json() for draft in DRAFTS)
    assert stylizer.personas.examples("old") == lines
    stylizer.personas.remove("old")
    assert sum(report.unused.values()) == 6
    assert "my lad" in shown
    assert "darky" not in shown
    assert "555 010" not in shown


def test_what_is_switched_off_is_not_said(stylizer):
    stylizer.personas.add("salt", stylizer.personas.examples("pirate"))
    traits = [trait.name for trait in stylizer.voice("salt").traits]
    loud = " ".join(stylizer.rewrite(draft, "salt").text for draft in DRAFTS).lower()
    stylizer.personas.switch("salt", off=traits)
    quiet = " ".join(stylizer.rewrite(draft, "salt").text for draft in DRAFTS).lower()
    assert not any(trait.on for trait in stylizer.voice("salt").traits)
    stylizer.personas.remove("salt")
    said = [name for name in traits if f" {name.lower()}" in loud and len(name) > 3]
    assert said
    assert not any(f" {name.lower()}" in quiet for name in said)


def test_derived_data_is_shared_and_is_rebuilt_when_it_cannot_be_trusted(url, monkeypatch):
    mined, mine = [], Engine.mine
    monkeypatch.setattr(Engine, "mine", lambda *given: mined.append(1) or mine(*given))
    stylizer = Stylizer(Settings(database=url))
    state = stylizer.personas.state("pirate")

    def minings():
        before = len(mined)
        profile = stylizer.engine.profile(state)
        assert (profile.marks, profile.pairs) == (first.marks, first.pairs)
        assert (profile.vectors == first.vectors).all()
        return len(mined) - before

    first = stylizer.engine.profile(state)
    assert minings() == 0
    for change in (
        derived.update().values(data=stylizer.personas.learnt("pirate")[:-1]),
        sa.delete(derived),
    ):
        with stylizer.personas.database.transaction(writes=True) as connection:
            connection.execute(change)
        assert (minings(), minings()) == (1, 0)
    monkeypatch.setattr(packing, "_maker", lambda: b"another encoder")
    assert minings() == 1


def test_a_persona_file_carries_everything_to_another_store(url):
    first, second = Stylizer(), Stylizer(Settings(database=url))
    first.personas.configure("pirate", strength=0.9, approved_only=True)
    first.personas.switch("pirate", off=["matey"])
    first.prepared.suggest(
        "pirate", first.personas.state("pirate").voice, "utter_a", "Hi.", {"Ahoy.": False}
    )
    first.prepared.decide("pirate", [Decision(id=1, status="approved")])
    file = b"".join(first.personas.export("pirate"))

    with pytest.raises(StylizerError, match="damaged"):
        second.import_persona("salt", Upload("cut", io.BytesIO(file[:-200])))
    second.import_persona("salt", Upload("salt.persona", io.BytesIO(file)))
    assert second.personas.state("salt")._replace(name="pirate") == first.personas.state("pirate")
    assert second.rewrite("Hi.", "salt").text == "Ahoy."


def test_examples_are_stored_even_if_the_models_cannot_be_had(monkeypatch):
    def fail(*_):
        raise UnavailableError("No network.")

    monkeypatch.setattr(Engine, "__init__", fail)
    report = Stylizer().import_persona("salt", upload(["Arr, matey."]))
    assert (report.persona.examples, report.voice) == (1, None)
    assert "No network." in report.warnings[0]


def test_versions_on_the_command_line():
    added = run("add", "salt", "-", "--json", input="Arr, the tide is out.\nAhoy, matey!\n")
    assert json.loads(added.stdout)["persona"]["examples"] == 2
    run("edit", "salt", "--add", "Avast!", "--remove", "Ahoy, matey!")
    assert run("diff", "salt").stdout == "- Ahoy, matey!\n+ Avast!\n"
    run("switch", "salt", "--off", "arr")
    assert "switched off: arr" in run("show", "salt").stdout
    assert (
        run("rollback", "salt", "1").stdout
        == "salt: 2 examples, version 4, the same as version 1.\n"
    )
    assert run("history", "salt").stdout.splitlines()[1].endswith("1 added, 1 removed")
    assert "Avast!" in run("export", "salt", "--version", "2").stdout
    assert (
        run("add", "twin", "-", input=run("export", "salt", "--portable").stdout_bytes).exit_code
        == 0
    )
    assert run("export", "twin").stdout == run("export", "salt").stdout
