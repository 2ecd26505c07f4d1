import base64
import csv
import gzip
import io
import json
import resource
import subprocess
import sys
import textwrap
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from stylizer import AmbiguousError, StylizerError, read_examples
from stylizer.corpus.reader import read_corpus
from stylizer.corpus.sources import Upload
from stylizer.text.sample import SAMPLE, sampled
from stylizer.types import ImportOptions

LINES = ["Ahoy, the café’s open!", "It costs £5 — “cheap”, they say.", 'Say "when"; I pour, matey.']
STORY = [
    "CHAPTER I. The Lamp",
    "It was a dark evening at the end of the year, and the keeper had been sitting for some hours "
    "beside his lamp. Nobody had come up the hill since the morning.",
    '"Well, my dear fellow," said he, "you are late. Mr. Finch has been and gone--and taken the '
    '_best_ umbrella with him, which I shall not soon forgive."',
    '"Oh! what a pity!" cried the boy, who had never cared for the "best" of anything in all the '
    "years that he had been running errands on that coast.",
]
PLAY = """ACT I

[A kitchen. Enter the Cook.]

Mrs. Pole.  Where is my ladle?  [She looks.]  It was here, child.

Tom.  I never touched it.

Mrs. Pole.  Then it has walked, I suppose.

Tom.  It may have.
"""
CARD = {
    "name": "Mira",
    "description": "Mira is a tall witch.",
    "first_mes": '*She stirs the pot.* "Come in, {{user}}. Mind the toad."',
    "mes_example": "<START>\n{{user}}: Hello.\n{{char}}: Hush, dearie. *She winks.*\n{{user}}: Why?",
    "alternate_greetings": ["Back again, are we?"],
}
SAID = ["Come in.", "Mind the toad.", "Back again, are we?", "Hush, dearie."]


def upload(name, content):
    return Upload(name, io.BytesIO(content if isinstance(content, bytes) else content.encode()))


def read(name, content, **options):
    return read_examples(upload(name, content), **options)


def book(newline="\n"):
    body = [textwrap.fill(paragraph, 68) for paragraph in STORY]
    start, end = (f"*** {x} OF THE PROJECT GUTENBERG EBOOK THE LAMP ***" for x in ("START", "END"))
    parts = ["This eBook is for anyone.", start, "Produced by a volunteer.", *body, end, "Licence."]
    return "\n\n".join(parts).replace("\n", newline)


def table(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def workbook(rows):
    made = openpyxl.Workbook()
    for row in rows:
        made.active.append(row)
    made.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
def test_files_read_the_same_however_they_were_saved(encoding, newline):
    assert read("lines.txt", newline.join(LINES).encode(encoding)) == LINES


@pytest.mark.parametrize(
    "lines",
    [
        ["Status: nominal.", "Query: where is it?", "Status: late.", "Query: why?"],
        ["Well. I never did.", "Indeed. Quite so.", "Well. There it is.", "Indeed. Good day."],
        ["lost my phone and my tent at the festival, best weekend ever lol"] * 9,
    ],
)
def test_a_list_of_lines_is_not_taken_for_anything_else(lines):
    assert read("lines.txt", "\n".join(lines)) == lines


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_book_gives_its_speech_or_its_narration(newline):
    corpus = read_corpus([upload("pg1.txt", book(newline))], ImportOptions())
    assert corpus.lines == [
        "Well, my dear fellow, you are late.",
        "Mr. Finch has been and gone—and taken the best umbrella with him, which I shall not soon forgive.",
        "Oh! what a pity!",
    ]
    assert {"lines of licence text", "headings", "publisher's notes"} <= corpus.dropped.keys()
    assert read("pg1.txt", book(newline), part="narration")[1:] == [
        "Nobody had come up the hill since the morning."
    ]


def test_a_play_asks_for_its_speaker():
    with pytest.raises(AmbiguousError) as asked:
        read("play.txt", PLAY)
    assert (asked.value.option, asked.value.choices) == ("speaker", ["Mrs. Pole", "Tom"])
    expected = ["Where is my ladle?", "It was here, child.", "Then it has walked, I suppose."]
    assert read("play.txt", PLAY, speaker="mrs. pole") == expected
    screenplay = PLAY.replace("Mrs. Pole.  ", "MRS. POLE\n").replace("Tom.  ", "TOM\n")
    assert read("play.txt", screenplay, speaker="Pole") == expected
    with pytest.raises(AmbiguousError, match="no speaker named"):
        read("play.txt", PLAY, speaker="Hamlet")


@pytest.mark.parametrize(
    "label",
    ["{}:", "[12:01] {}:", "1/2/24, 9:15 PM - {}:", "12:01 <{}>", "[2024-01-02T09:15:00Z] {}:"],
)
def test_a_transcript_gives_one_speakers_turns_without_personal_details(label):
    turns = [
        ("Priya", "hiya, you about?"),
        ("Sam", "yep"),
        ("Priya", "ring me on 07700 900123"),
        ("Priya", "or priya@example.com"),
        ("Priya", "<Media omitted>"),
        ("Sam", "will do"),
        ("Priya", "ta, love"),
    ]
    text = "\n".join(f"{label.format(who)} {said}" for who, said in turns)
    corpus = read_corpus([upload("chat.txt", text)], ImportOptions(speaker="Priya"))
    assert corpus.lines == ["hiya, you about?", "ta, love"]
    assert corpus.dropped["lines with personal details"] == 2
    with pytest.raises(AmbiguousError, match='"Priya", "Sam"'):
        read("chat.txt", text)


@given(
    st.sampled_from([",", ";", "\t", "|", "xlsx"]),
    st.sampled_from(["text", "TEXT", " Text ", "What she says"]),
    st.sampled_from([[], [["My lines"]], [["My lines", ""], ["", ""]]]),
    st.booleans(),
    st.booleans(),
)
def test_a_table_reads_the_same_however_it_is_laid_out(separator, header, title, gaps, swapped):
    rows = [["id", header], *([str(n), line] for n, line in enumerate(LINES))]
    rows = title + [x for row in rows for x in [row[:: 1 - 2 * swapped]] + [["", ""]] * gaps]
    content = workbook(rows) if separator == "xlsx" else table(rows, separator)
    assert read("lines.xlsx" if separator == "xlsx" else "lines.csv", content) == LINES


@pytest.mark.parametrize("header", [[], ["Line"], ["Our lines", "", "text"]])
def test_one_column_needs_no_header_and_no_quotes(header):
    lines = ["Ahoy, matey.", "Arr, it rains.", "Hoist it, lads."]
    assert read("lines.csv", "\n".join(header + lines)) == lines
    assert read("lines.csv", table([line] for line in header + lines)) == lines


def test_an_ambiguous_column_or_speaker_is_asked_for():
    rows = [["who", "plain", "voiced"], ["Ann", "It is late now.", "Arr, it be late."]]
    text = table([*rows, ["Bo", "It is wet now.", "Yo, it is wet."]])
    with pytest.raises(AmbiguousError, match='--column: "plain", "voiced"'):
        read("a.csv", text)
    with pytest.raises(AmbiguousError, match='--speaker: "Ann", "Bo"'):
        read("a.csv", text, column="Voiced")
    assert read("a.csv", text, column="3", speaker="ann") == ["Arr, it be late."]


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.json", json.dumps(LINES), {}),
        ("a.json", json.dumps({"name": "Salt", "examples": LINES}), {}),
        ("a.json", json.dumps([{"id": "a", "text": line} for line in LINES]), {}),
        ("a.jsonl", "\n\n".join(json.dumps({"quote": line}) for line in LINES), {}),
        ("standard input", "\n".join(json.dumps({"text": line}) for line in LINES), {}),
        (
            "a.jsonl",
            "\n".join(
                json.dumps(
                    {
                        "messages": [
                            {"role": r, "content": x}
                            for r, x in (("user", "Go on now."), ("assistant", line))
                        ]
                    }
                )
                for line in LINES
            ),
            {"speaker": "assistant"},
        ),
        (
            "a.md",
            "---\na: b\n---\n# Title\n\n```\ncode\n```\n" + "".join(f"- *{x}*\n" for x in LINES),
            {},
        ),
        (
            "domain.yml",
            json.dumps(
                {"responses": {"utter_a": [{"text": x} for x in LINES]}}, ensure_ascii=False
            ),
            {},
        ),
        ("a.csv.gz", gzip.compress(table([["text"], *([x] for x in LINES)]).encode()), {}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_other_formats(name, content, options):
    assert read(name, content, **options) == LINES


@pytest.mark.parametrize(("spec", "chunk"), [("chara_card_v2", "chara"), ("chara_card_v3", "ccv3")])
def test_a_character_card_gives_only_what_its_character_says(spec, chunk):
    card, extras = json.dumps({"spec": spec, "data": CARD}), PngImagePlugin.PngInfo()
    extras.add_text(chunk, base64.b64encode(card.encode()).decode())
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG", pnginfo=extras)
    assert read("mira.json", card) == read("mira.png", picture.getvalue()) == SAID


def test_a_folder_is_read_in_order_without_what_is_hidden_or_foreign(tmp_path):
    (tmp_path / "b").mkdir()
    files = {"a.txt": LINES[0], "b/c.json": json.dumps(LINES[1:]), ".d.txt": "No.", "e.jpg": "No."}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    corpus = read_corpus([tmp_path], ImportOptions())
    assert (corpus.lines, corpus.dropped) == (LINES, {"files of other formats": 1})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '["a", ', "not JSON at line 1"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.jsonl", '"Fine."\n{', "not JSON at line 2"),
        ("a.csv", 'id,text\n1,"Open here\n2,More words\n3,And more\n', "never closes"),
        ("a.xlsx", b"PK\x03\x04rubbish", "not an XLSX"),
        ("a.gz", gzip.compress(b"Hello there.")[:-6], "damaged gzip"),
        ("a.png", b"\x89PNG\r\n", "not a PNG"),
        ("a.pdf", b"%PDF-1.7", "is a PDF"),
        ("a.yml", "responses: [", "not YAML at line"),
        ("a.txt", "", "no example lines"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_is_named_with_its_fault(name, content, message):
    with pytest.raises(StylizerError, match=f"{name} .*{message}"):
        read(name, content)


def test_what_is_past_a_limit_is_refused_under_a_memory_cap(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as sparse:
        sparse.truncate(10**10)
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(b"a b\n" * 10**7, 1) * 100)
    (tmp_path / "line.txt").write_text("word " * 4_000_000)
    (tmp_path / "rows.txt").write_text("a\n" * 6_000_000)
    (tmp_path / "wide.json").write_text("[" + "[]," * 11_000_000 + "[]]")
    with zipfile.ZipFile(
        tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as packed:
        packed.writestr("xl/sharedStrings.xml", b" " * 101_000_000)
    for file in sorted(tmp_path.glob("*.*")):
        ended = subprocess.run(
            [sys.executable, "-m", "stylizer", "persona", "add", "big", file],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9,) * 2),
            capture_output=True,
            text=True,
        )
        assert (ended.returncode, "allowed" in ended.stderr) == (1, True), (file, ended.stderr)


def test_an_edit_hardly_moves_the_sample():
    lines = [f"Line {number}." for number in range(3 * SAMPLE)]
    before, after = sampled(lines), sampled(["A new line.", *lines[1:]])
    assert len(before) == SAMPLE
    assert len({*before} ^ {*after}) <= 4


@pytest.mark.parametrize(
    ("name", "content", "speaker", "expected"),
    [
        (
            "a.csv",
            "Person,Said\nAnn,Hello there my dear\nUser,Bring the rum now\nAnn,Give it to me",
            "Ann",
            ["Hello there my dear", "Give it to me"],
        ),
        (
            "a.csv",
            "Ann,Hello there\nBob,We sail at dawn\nAnn,Good day to you",
            None,
            ["Hello there", "We sail at dawn", "Good day to you"],
        ),
        ("a.csv", "Who is it?\nAnswer\nMe, sir.", None, ["Who is it?", "Answer", "Me, sir."]),
        (
            "a.tsv",
            'id\ttext\n1\t"Ahoy\n2\tHe said "hi" to me',
            None,
            ['"Ahoy', 'He said "hi" to me'],
        ),
        (
            "a.json",
            json.dumps([{"content": x, "author": {"name": x[0]}} for x in ("Aye aye", "No no")]),
            "A",
            ["Aye aye"],
        ),
        (
            "a.json",
            json.dumps(
                [{"text": ["See ", {"type": "bold", "text": "it"}], "more": [{"text": "it"}]}]
            ),
            None,
            ["See it"],
        ),
        ("a.txt", "1/2/21, 10:17 - Tom 🎉: party\n1/2/21, 10:18 - Amy: no\n", "Tom", ["party"]),
        (
            "a.txt",
            "User: Hi\n\nBot: One.\n\nTwo.\n\nUser: Ok\n\nBot: Bye.",
            "Bot",
            ["One. Two.", "Bye."],
        ),
        (
            "a.txt",
            "Arr. Hats!\nAye. So.\nArr. Rum!\nAye. Go.",
            None,
            ["Arr. Hats!", "Aye. So.", "Arr. Rum!", "Aye. Go."],
        ),
        (
            "a.json",
            json.dumps({"mes_example": "{{char}}: *Nods.* I *never* lie."}),
            None,
            ["I never lie."],
        ),
    ],
    ids=lambda value: value if value in ("a.csv", "a.tsv", "a.json", "a.txt") else "",
)
def test_untidy_files_lose_nothing(name, content, speaker, expected):
    assert read(name, content, speaker=speaker) == expected
