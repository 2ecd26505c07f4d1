"""Preparing lines, signing them off, serving and exporting them."""

import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from stylizer import Settings, Stylizer, StylizerError
from stylizer.cli import main
from stylizer.corpus.responses import read_document
from stylizer.corpus.sources import Source, Upload
from stylizer.review.sheets import read_sheet, write_sheet
from stylizer.types import Decision

DOMAIN = Path(__file__).with_name("cases") / "domain.yml"
READY = "Your order {order_id} is ready."


@pytest.fixture(scope="module")
def prepared_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    stylizer = Stylizer(Settings(database=f"sqlite:///{folder}/stylizer.db"))
    done = stylizer.prepare(DOMAIN, persona="pirate")
    assert (done.templates, done.plain) == (3, [])
    stylizer.personas.close()
    return folder


@pytest.fixture
def owner(prepared_home, home):
    shutil.copytree(prepared_home, home)
    return Stylizer()


def approve(owner, text=None, at=0):
    line = owner.prepared.lines("pirate")[at]
    return owner.prepared.decide("pirate", [Decision(id=line.id, status="approved", text=text)])[0]


def run(*arguments, **options):
    return CliRunner().invoke(
        main, [*map(str, arguments), "-p", "pirate"], catch_exceptions=False, **options
    )


def test_each_response_gets_different_lines_and_none_is_served_unapproved(owner):
    lines = [line for line in owner.prepared.lines("pirate") if line.template == READY]
    assert len({line.text for line in lines} - {READY}) == len(lines) >= 3
    assert all("{order_id}" in line.text for line in lines)
    assert not owner.explain(READY, "pirate").approved
    assert owner.prepare(DOMAIN, persona="pirate").written == 0
    assert len(owner.prepare_more("pirate", lines[0].id, 2)) > len(lines)


def test_approved_lines_come_first_and_take_turns(owner):
    approve(owner, "Arr, {order_id} be ready.")
    approve(owner, "Come and get {order_id}!", at=1)
    assert (
        owner.rewrite(READY, "pirate", recent=["Arr, 7 be ready."]).text
        == "Come and get {order_id}!"
    )
    assert (
        owner.rewrite(READY, "pirate", recent=["Come and get 7!"]).text
        == "Arr, {order_id} be ready."
    )
    assert owner.rewrite(READY, "pirate", strength=0.0).text == READY
    assert not owner.explain(READY, "cowboy").approved


@pytest.mark.parametrize("text", ["It be ready.", "{order_id} {price}", "{order_id} :-}", " "])
def test_an_edit_must_keep_the_placeholders(owner, text):
    before = owner.prepared.lines("pirate")
    decisions = [Decision(id=2, status="rejected"), Decision(id=1, status="approved", text=text)]
    with pytest.raises(StylizerError, match="Line 1"):
        owner.prepared.decide("pirate", decisions)
    assert owner.prepared.lines("pirate") == before


def test_approved_only_serves_nothing_else(owner):
    fresh = owner.rewrite("Hello! How can I help you?", "pirate")
    line = approve(owner)
    owner.personas.configure("pirate", approved_only=True)
    assert owner.rewrite(READY, "pirate").text == line.text
    assert fresh.styled
    assert owner.rewrite("Hello! How can I help you?", "pirate").reason == "no line is approved"
    with pytest.raises(StylizerError, match="approved lines only"):
        owner.reply([{"speaker": "user", "text": "Hi"}], "pirate")


def test_a_swap_sets_approvals_aside_until_they_are_confirmed_or_rolled_back(owner):
    text = approve(owner, "Signed off: {order_id}.").text

    def served():
        return owner.rewrite(READY, "pirate").text == text

    owner.personas.edit("pirate", add=["Yo ho, another line."])
    assert served()
    robot = Upload("robot.txt", io.BytesIO("\n".join(owner.personas.examples("robot")).encode()))
    assert "old voice" in owner.import_persona("pirate", robot, replace=True).warnings[0]
    assert (served(), owner.prepared.lines("pirate")[0].old_voice) == (False, True)
    owner.personas.configure("pirate", approved_only=True)
    assert served()
    owner.personas.configure("pirate", approved_only=None)
    owner.personas.rollback("pirate")
    assert served()
    owner.personas.rollback("pirate")
    assert not served()
    approve(owner)
    assert served()


def test_a_changed_template_withdraws_its_lines(owner, tmp_path):
    text = approve(owner, "Signed off: {order_id}.").text
    changed = tmp_path / "domain.yml"
    changed.write_text(DOMAIN.read_text().replace("is ready", "is late"))
    assert owner.prepare(changed, persona="pirate", variations=1).withdrawn >= 3
    for template in (READY, READY.replace("ready", "late")):
        assert owner.rewrite(template, "pirate").text != text
    owner.prepare(DOMAIN, persona="pirate")
    assert owner.rewrite(READY, "pirate").text == text


def test_a_spreadsheet_keeps_text_as_text_and_takes_only_what_was_changed(owner):
    approve(owner, "=1+{order_id}")
    book = openpyxl.load_workbook(io.BytesIO(write_sheet(owner.prepared.lines("pirate"))))
    assert (book.active["C2"].value, book.active["C2"].data_type) == ("=1+{order_id}", "s")
    book.active["C3"], book.active["D3"], book.active["D4"] = "Mine: {order_id}", " Approved", "no"
    owner.prepared.decide("pirate", [Decision(id=1, status="rejected")])

    def decisions():
        book.save(saved := io.BytesIO())
        return read_sheet(
            Upload("a.xlsx", io.BytesIO(saved.getvalue())), owner.prepared.lines("pirate")
        )

    decided = owner.prepared.decide("pirate", decisions())
    assert [(x.id, x.status) for x in decided] == [(2, "approved"), (3, "rejected")]
    assert (decided[0].text, decisions()) == ("Mine: {order_id}", [])
    book.active["D2"] = "pending"
    with pytest.raises(StylizerError, match="changed since"):
        decisions()


def test_review_in_the_terminal_and_export(owner, tmp_path):
    shown = run("review", input="r\ne\nNo placeholder.\nAhoy, {order_id}!\nq\n").stdout
    assert "must keep {order_id}" in shown
    assert "1 approved, 1 rejected" in shown
    greetings = [x for x in owner.prepared.lines("pirate") if x.response == "utter_greet"]
    owner.prepared.decide("pirate", [Decision(id=x.id, status="approved") for x in greetings])

    out = tmp_path / "voiced.yml"
    assert "even where a condition holds: utter_greet" in run("export", DOMAIN, "--out", out).stdout
    assert "exists already" in run("export", DOMAIN, "--out", out).stderr
    assert "# The most used." in out.read_text()
    domain = read_document(Source("out", out.read_bytes()))
    plain, voiced = domain["responses"]["utter_ready"]
    assert (voiced["text"], voiced["buttons"]) == ("Ahoy, {order_id}!", plain["buttons"])
    assert voiced["buttons"][0]["title"] == "Yes"
    assert (
        domain["slots"]["persona"]["initial_value"] == voiced["condition"][0]["value"] == "pirate"
    )
    added = domain["responses"]["utter_greet"][2:]
    assert {tuple(x["name"] for x in each["condition"]) for each in added} == {("vip", "persona")}
    assert (
        read_document(Source("", owner.export(out, persona="pirate").files[str(out)].encode()))
        == domain
    )


def test_a_rejected_line_is_not_said_afresh(owner):
    said = owner.rewrite(READY, "pirate").text
    owner.prepared.decide("pirate", [Decision(id=1, status="rejected", text=said)])
    assert owner.rewrite(READY, "pirate").text not in (said, READY)


def test_no_persona_can_lift_the_global_approved_only():
    strict = Stylizer(Settings(approved_only=True))
    strict.personas.configure("pirate", approved_only=False)
    assert strict.rewrite(READY, "pirate").reason == "no line is approved"


def test_a_persona_file_brings_its_decisions_but_cannot_lift_approved_only(owner, tmp_path):
    live = Stylizer(Settings(database=f"sqlite:///{tmp_path}/live.db", approved_only=True))
    owner.personas.configure("pirate", approved_only=False)

    def deployed():
        file = Upload("a.persona", io.BytesIO(b"".join(owner.personas.export("pirate"))))
        live.import_persona("pirate", file, replace=True)
        return live.rewrite(READY, "pirate").text

    for text in ("First: {order_id}", "Second: {order_id}"):
        approve(owner, text)
        assert deployed() == text
    owner.prepared.decide("pirate", [Decision(id=1, status="rejected")])
    assert deployed() == READY
