import difflib
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from stylizer.cli import main
from stylizer.corpus.sources import Source
from stylizer.paths import bundled
from stylizer.project.insert import with_items
from stylizer.shell.session import free_ports

DOMAIN = Path(__file__).with_name("cases") / "domain.yml"


@pytest.fixture
def bot(tmp_path):
    folder = shutil.copytree(bundled("configs") / "scaffold", tmp_path / "bot")
    shutil.copyfile(DOMAIN, folder / "domain.yml")
    (folder / "endpoints.yml").write_text("# Ours.\n#nlg:\naction_endpoint:\n  url: ${ACTIONS}")
    return folder


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def files(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def test_it_only_adds_shows_what_and_can_be_run_twice(bot):
    before = files(bot)
    assert "+  type: stylizer_nlg.StylizerNLG" in run("connect", bot, "--dry-run").stdout
    assert files(bot) == before
    run("connect", bot)
    after = files(bot)
    for name, old in before.items():
        changes = difflib.ndiff(old.decode().splitlines(), after[name].decode().splitlines())
        assert [x for x in changes if x.startswith("- ")] in ([], ["- intents: [greet]"])
    domain = yaml.safe_load(after[Path("domain.yml")])
    assert {"greet", "switch_persona"} <= {*domain["intents"]}
    assert "action_open_chat" not in domain["actions"]
    assert "connected already" in run("connect", bot).stdout
    assert files(bot) == after
    run("connect", bot, "--open-chat")
    assert "action_open_chat" in (bot / "data" / "stylizer.yml").read_text()


def test_the_users_own_work_is_kept(bot):
    (bot / "domain").mkdir()
    (bot / "domain.yml").rename(bot / "domain" / "shop.yml")
    (bot / "domain" / "more.yml").write_text("intents:\n- switch_persona:\n    use_entities: []\n")
    (bot / "stylizer_nlg.py").write_text("# Mine.")
    (bot / "actions.py").write_text("# Mine too.")
    shown = run("connect", bot).stdout
    assert "Kept your stylizer_nlg.py" in shown
    assert "has the intent `switch_persona`" in shown
    assert (bot / "stylizer_nlg.py").read_text() == "# Mine."
    assert (bot / "actions.py").read_text().startswith("# Mine too.\n\nfrom stylizer_actions")
    assert (
        "switch_persona" not in yaml.safe_load((bot / "domain/stylizer.yml").read_text())["intents"]
    )


def test_another_nlg_is_refused_with_nothing_changed(bot):
    (bot / "endpoints.yml").write_text("nlg:\n  url: http://127.0.0.1:1/nlg\n")
    before = files(bot)
    assert "names another `nlg`" in run("connect", bot).stderr
    assert "not an empty folder" in run("init", bot).stderr
    assert "not connected" in run("shell", bot).stderr
    assert files(bot) == before


@given(
    st.sampled_from(["", "\ufeff", "---\n", "# Top.\n"]),
    st.sampled_from(
        ["", "a:\n", "a: []\n", "a: [x]\n", "a:  # Why.\n- x\n", "a:\n\n    - x\n# Next.\n"]
    ),
    st.sampled_from(["", "b: {}", "b:\n  k: |\n    text\n\n", "b:\n    k: no"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_items_go_into_yaml_of_any_layout(top, first, second, newline):
    text = (top + first + second).replace("\n", newline)
    result = with_items(Source("x.yml", text.encode()), {"a": ["y"], "b": {"new": [1]}}).decode()
    found = yaml.safe_load(result)
    assert ("y" in found["a"], "x" in found["a"], found["b"]["new"]) == (
        True,
        "x\n" in first or "[x" in first,
        [1],
    )
    assert result.count("#") == text.count("#")
    assert newline == "\n" or "\r" not in text or result.count("\n") == result.count("\r\n")


def test_the_doctor_names_what_is_wrong(bot, monkeypatch, stylizer, serving):
    monkeypatch.setenv("STYLIZER_URL", f"http://127.0.0.1:{free_ports(1)[0]}")
    monkeypatch.setenv("STYLIZER_PERSONA", "wizard")
    sick = run("doctor", bot)
    assert sick.exit_code == 1
    for advice in ("STYLIZER_PERSONA is wrong", "stylizer connect", "Nothing answers"):
        assert advice in sick.stdout
    monkeypatch.delenv("STYLIZER_PERSONA")
    run("connect", bot)
    with serving(stylizer) as served:
        monkeypatch.setenv("STYLIZER_URL", served.url)
        assert run("doctor", bot).exit_code == 0
