import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from stylizer import Settings, paths
from stylizer.cli import main, reference


def run(*args, input=None):
    return CliRunner().invoke(main, [*map(str, args)], input=input, catch_exceptions=False)


def test_a_persona_from_add_to_remove(tmp_path):
    first, second = tmp_path / "a.txt", tmp_path / "b.txt"
    first.write_text("Arr, the tide is out.\n\nWhere is my hat, matey?\n")
    second.write_text("Alas, it rains.\n")
    assert run("persona", "add", "salt", first, second).exit_code == 0
    assert "salt: 3 examples, version 1" in run("persona", "list").stdout
    assert "marks (address): matey" in run("persona", "show", "salt").stdout
    assert run("persona", "replace", "salt", second).exit_code == 0
    assert run("persona", "export", "salt").stdout == "Alas, it rains.\n"
    assert run("persona", "remove", "salt").exit_code == 0
    assert "salt" not in run("persona", "list").stdout


def test_rewrite_prints_the_reply_alone():
    result = run("rewrite", "-p", "texter", "--method", "stylefusion", "Your table is ready.")
    assert "table" in result.stdout
    assert result.stdout.islower()


def test_explain_shows_the_choice_made_with_the_personas_own_settings():
    run("persona", "set", "pirate", "--method", "stylefusion", "--strength", "0.9")
    shown = run("rewrite", "-p", "pirate", "--explain", "Your table is ready.").stdout
    assert f"\n* {shown.splitlines()[0]}\n" in shown
    assert all(part in shown for part in ("stylefusion, at strength 0.9", "guidance: ", " -> "))
    row = run(
        "rewrite",
        "--jsonl",
        "--explain",
        input='{"persona": "pirate", "text": "Hi.", "method": "fewguide"}',
    )
    assert json.loads(row.stdout)["method"] == "fewguide"
    assert "method as in the settings" in run("persona", "set", "pirate", "--reset").stdout


def test_rows_are_answered_in_order_bad_ones_too():
    rows = '{"persona": "texter", "text": "Your code is 1."}\n{"persona": "no", "text": "Hi."}\n{\n'
    result = run("rewrite", "--jsonl", input=rows + '\n{"text": "{link}"}\n')
    out = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["styled"] for row in out] == [True, False, False, False]
    assert [row["text"] for row in out[1:]] == ["Hi.", None, "{link}"]
    assert all(row.keys() == {"text", "styled", "reason", "ms"} for row in out)
    assert result.exit_code == 1
    assert "Line 2" in result.stderr


@pytest.mark.parametrize(
    ("args", "content", "message"),
    [
        ("rewrite -p nobody hello", b"", "no persona named 'nobody'"),
        ("shell -p nobody", b"", "no persona named 'nobody'"),
        ("rewrite --strength 2 hello", b"", "`strength`"),
        ("persona add x FILE", b"", "no example lines"),
        ("persona add x FILE", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a PNG"),
        ("persona add x FILE.missing", b"", "No such file"),
        ("--settings FILE persona list", b"strenght: 1", "`strenght`: no such key"),
        ("--settings FILE persona list", b"method: magic", "'fewguide' or 'stylefusion'"),
        ("--settings FILE persona list", b"a: [", "not YAML"),
        ("--settings FILE persona list", b"database: nonsense", "SQLAlchemy URL"),
        ("--settings FILE persona list", b"dialogue: {model: m}", "`url` and `model` go together"),
        ("--settings FILE serve", b"persona: nobody", "no persona named"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_exit(tmp_path, args, content, message):
    (tmp_path / "file").write_bytes(content)
    result = run(*(arg.replace("FILE", str(tmp_path / "file")) for arg in args.split()))
    assert result.exit_code == 1
    assert message in result.stderr
    assert result.stderr.count("\n") == 1


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1])
    assert "Address already in use" in result.stderr


def test_the_sample_settings_are_the_defaults():
    assert Settings.load(paths.bundled("configs") / "settings.yaml") == Settings()


def test_a_copy_of_the_sample_settings_leaves_the_database_to_its_variable(monkeypatch):
    monkeypatch.setenv("STYLIZER_DATABASE", "postgresql://db/mine")
    copied = Settings.load(paths.bundled("configs") / "settings.yaml")
    assert copied.database == Settings().database == "postgresql://db/mine"


def test_the_command_reference_is_current():
    kept = Path(__file__).parents[1] / "docs" / "cli.md"
    assert kept.read_text("utf-8") == reference.page(), "Run `make docs`."


def test_serving_loads_no_torch_and_no_telemetry():
    code = (
        "import os, sys, stylizer; stylizer.Stylizer().rewrite('Hello there.');"
        "print('torch' in sys.modules, os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "False",
        "1",
    ]


def test_the_benchmark_runs_in_a_store_of_its_own(home):
    command = [sys.executable, "-m", "stylizer", "bench", "python", "--runs", "2"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert shown.count("| Fresh reply, Python") == 2
    assert not home.exists()
