import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from stylizer import StylizerError, paths
from stylizer.cli import main
from stylizer.evaluation.drafts import read_drafts
from stylizer.evaluation.measures import keeps_facts
from stylizer.evaluation.sheets import Item, Share, marked, tally, write_sheets

DOMAIN = """
responses:
  utter_ready:
    - text: Your order {order_id} is ready. Would you like a receipt?
    - image: pie.png
  utter_late:
    - text: I am sorry, but the 9:05 train to Leeds is late.
      buttons: [{title: Why, payload: /why}]
    - text: Please tell me your name.
"""
ITEMS = [
    Item("ours", "a", "Hello.", "Ahoy."),
    Item("theirs", "a", "Hello.", "Ahoy."),
    Item("ours", "a", "Bye.", "Bye."),
    Item("theirs", "a", "Bye.", "Stay."),
]


def run(*args):
    return CliRunner().invoke(main, ["evaluate", *map(str, args)], catch_exceptions=False)


def ids_in(folder):
    return {row["text"]: row["id"] for row in map(json.loads, (folder / "key.jsonl").open())}


def test_a_domain_is_measured_beside_the_baselines_and_its_sheet_is_tallied(tmp_path):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    args = "-p", "pirate", tmp_path / "domain.yml", "--sheets", tmp_path / "blind"
    found = json.loads(run(*args, "--json").stdout)
    copy, example = found["copy"], found["random example"]
    assert (copy["fallback"], copy["facts"], copy["leaks"]) == (1, 1, 0)
    assert example["meaning"] < 0.3 < 0.9 < copy["meaning"]
    assert example["facts"] < 0.5 < example["leaks"]
    for ours in (found["fewguide"], found["stylefusion"]):
        assert copy["style"] < ours["style"]
        assert (ours["facts"], ours["leaks"], ours["fallback"]) == (1, 0, 0)

    assert "fewguide" not in (tmp_path / "blind" / "sheet-1.txt").read_text()
    assert "already holds" in run(*args).stderr
    assert "have no line" in run("--tally", tmp_path / "blind").stderr
    numbers = set(ids_in(tmp_path / "blind").values()) - {None}
    (tmp_path / "blind" / "marks.txt").write_text("".join(f"{n} 1 1 2\n" for n in numbers))
    table = json.loads(run("--tally", tmp_path / "blind", "--json").stdout)
    assert (table["copy"]["good"][:5], table["fewguide"]["good"][:5]) == ("0.000", "1.000")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_second_reader_decides_each_harm_mark(tmp_path, encoding):
    write_sheets(tmp_path, ITEMS, {"a": ["Arr."]})
    ids = ids_in(tmp_path)
    marks = f"{ids['Ahoy.']}\t1\t1\t2\r\n\r\n{ids['Stay.']},0,1,1,swapped\r\n"
    (tmp_path / "marks.txt").write_text(marks, encoding)
    found = tally(tmp_path)
    assert (found["ours"]["good"], found["theirs"]["harmful"]) == ((1, 2), (1, 2))
    assert (tmp_path / "recheck.txt").read_text().count("restyled") == 1
    (tmp_path / "second.txt").write_text(f"{ids['Stay.']} 1 0 0\n")
    assert dict(marked(tmp_path))[ITEMS[3]] == (1, 1, 1)


@pytest.mark.parametrize(("marks", "why"), [("0 1 1 3", "is not"), ("0 1 1 1\n0 1 0 1", "again")])
def test_bad_marks_are_refused(tmp_path, marks, why):
    write_sheets(tmp_path, ITEMS[:1], {"a": ["Arr."]})
    (tmp_path / "marks.txt").write_text(marks)
    with pytest.raises(StylizerError, match=why):
        tally(tmp_path)


def test_wilsons_interval_on_a_textbook_case():
    assert Share(81, 263).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)


@given(st.integers(1, 999), st.floats(0, 1))
def test_an_interval_holds_its_share(total, share):
    low, high = Share(hits := round(share * total), total).interval()
    assert 0 <= low <= hits / total + 1e-9
    assert hits / total - 1e-9 <= high <= 1


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Ann gets $5 by {day}, matey.", True),
        ("Ann gets $50 by {day}.", False),
        ("Ann gets $5.", False),
        ("She gets $5 by {day}.", False),
    ],
)
def test_facts(text, kept):
    assert keeps_facts("I sent Ann $5 for {day}.", text) == kept


def test_drafts_come_from_a_domain_folder_and_an_empty_one_is_named(tmp_path):
    assert len(read_drafts(paths.bundled("bot") / "domain")) > 20
    with pytest.raises(StylizerError, match="no responses"):
        read_drafts(tmp_path)
