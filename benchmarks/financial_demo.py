"""Connects, prepares and exports a copy of Rasa's financial-demo, and chats with it each time.

Its pipeline is lightened, and its own actions, which need a database, are replaced.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import click

from benchmarks.rest_bot import Conversation, rest_server
from stylizer import Stylizer
from stylizer.corpus.responses import parser, response_sources, templates
from stylizer.evaluation.bench.harness import COMMAND
from stylizer.paths import bundled
from stylizer.shell import provision
from stylizer.shell.processes import Children
from stylizer.shell.session import free_ports
from stylizer.text.placeholders import keeps_placeholders
from stylizer.types import Decision

_MESSAGES = "hello", "are you a bot?", "thank you", "goodbye"
_ACTIONS = """from rasa_sdk import Action
from rasa_sdk.events import ActionExecuted, SessionStarted


class Start(Action):
    def name(self):
        return "action_session_start"

    async def run(self, dispatcher, tracker, domain):
        return [SessionStarted(), ActionExecuted("action_listen")]
"""


def lightened(source: Path, bot: Path) -> Path:
    for file in source.rglob("*.yml"):
        (copy := bot / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    config = parser().load(bundled("bot") / "config.yml")
    config["policies"] = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}]
    parser().dump(config, bot / "config.yml")
    (bot / "actions").mkdir()
    (bot / "actions" / "__init__.py").touch()
    (bot / "actions" / "bank.py").write_text(_ACTIONS)
    return bot


def check(bot: Path, folder: Path) -> None:
    subprocess.run([*COMMAND, "connect", bot], check=True, stdout=subprocess.DEVNULL)
    typed = "\n".join(_MESSAGES)
    shell = [*COMMAND, "shell", str(bot), "-p", "pirate"]
    chat = subprocess.run(shell, input=typed, stdout=subprocess.PIPE, text=True, check=True).stdout
    print(chat)
    assert "Financial Assistant" in chat
    assert "I'm a virtual assistant made with Rasa." not in chat

    stylizer = Stylizer()
    print(stylizer.prepare(bot, persona="pirate"))
    lines = stylizer.prepared.lines("pirate")
    assert all(keeps_placeholders(line.template, line.text) for line in lines)
    print(*(f"{'bold' * x.bold:4} {x.text!r}" for x in lines if "{" in x.template), sep="\n")
    stylizer.prepared.decide("pirate", [Decision(id=x.id, status="approved") for x in lines])
    plain = {text for source in response_sources([bot]) for _, text in templates(source)}
    subprocess.run([*COMMAND, "export", bot, "-p", "pirate", "--out", folder / "out"], check=True)
    shutil.copytree(folder / "out", bot, dirs_exist_ok=True)

    with Children(folder) as children:
        validate: list[str | Path] = [
            provision.rasa_python(children),
            "-m",
            "rasa",
            "data",
            "validate",
        ]
        children.run(
            "validator", "Validating", validate, cwd=bot, env=provision.rasa_variables(folder)
        )
    with rest_server(bot, {"STYLIZER_URL": f"http://127.0.0.1:{free_ports(1)[0]}"}) as port:
        conversation = Conversation(port)
        said = [reply["text"] for text in _MESSAGES for reply in conversation.send(text)]
    print(*said, sep="\n")
    assert len(said) >= len(_MESSAGES)
    assert not {*said} & plain & {line.template for line in lines}


@click.command(help=__doc__)
@click.argument("source", type=Path)
def main(source: Path) -> None:
    with tempfile.TemporaryDirectory() as os.environ["STYLIZER_HOME"]:
        folder = Path(os.environ["STYLIZER_HOME"])
        check(lightened(source, folder / "bot"), folder)
    print("All is well.")


if __name__ == "__main__":
    main()
