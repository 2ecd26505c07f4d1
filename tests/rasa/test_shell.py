"""`stylizer shell` with real Rasa and the real service.

A voice may change any word that is not a name, a number or a slot, so those are what is checked.
"""

import re
import signal
import subprocess

import pexpect
import pytest

SHOUTED = """\
GOOD MORNING, EVERYBODY!
I CAN HELP YOU WITH THAT RIGHT NOW!
WHAT DO YOU WANT FROM ME TODAY?
THAT IS THE BEST NEWS I HAVE HEARD ALL WEEK!
SORRY, THERE IS NOTHING I CAN DO ABOUT IT!
THANK YOU VERY MUCH FOR WAITING!
PLEASE TELL ME WHAT HAPPENED NEXT!
WE ARE GOING TO FINISH THIS TOGETHER!
"""
PLAIN_HOURS = (
    "We are open every day from 8 am to 6 pm. After that, the keeper has to look after the lamp."
)
OWN_MESSAGE = 6  # Where "Type out your own message" is in the menu of pies.


def shouts(text):
    letters = [each for each in text if each.isalpha()]
    return sum(each.isupper() for each in letters) > 0.7 * len(letters)


@pytest.fixture(scope="class")
def shell(launcher):
    shell = launcher.shell()
    yield shell
    shell.terminal.close(force=True)


class TestOneChat:
    """One conversation, in this order. Its last two tests end the service and the shell."""

    def test_it_opens_without_warnings(self, shell):
        assert not re.search("warning|traceback|telemetry", shell.opening, re.IGNORECASE)

    def test_a_scripted_reply(self, shell):
        assert "lighthouse pie shop" in shell.say("hello").lower()

    def test_open_chat(self, shell):
        assert "paris" in shell.say("what is the capital of France?").lower()

    def test_order_status_is_not_made_up(self, shell):
        assert "counter" in shell.say("any news on the thing I ordered?").lower()

    def test_a_persona_switch(self, shell):
        questions = ("what are your hours?", "do you deliver?", "where is the shop?")
        before = [shell.say(question) for question in questions]
        assert "pirate" in shell.say("talk like a pirate").lower()
        assert [shell.say(question) for question in questions] != before

    def test_the_form_with_buttons_and_an_interjection(self, shell):
        assert "2: Cherry" in shell.say("I would like to order a pie")
        assert "cherry" in shell.press(2)
        assert "12" in shell.say("99")
        assert "cowboy" in shell.say("talk like a cowboy")
        shell.say("three")
        summary = shell.say("my name is Ada")
        assert all(part in summary for part in ("3", "cherry", "Ada", "1: Yes (/affirm)"))
        assert "£27" in shell.press(1)

    def test_replacing_a_persona_changes_the_next_reply(self, shell, launcher, tmp_path):
        shell.say("talk like a pirate")
        assert not shouts(shell.say("what are your hours?"))
        (tmp_path / "lines.txt").write_text(SHOUTED)
        replace = [*launcher.command, "persona", "replace", "pirate", tmp_path / "lines.txt"]
        subprocess.run(replace, env=launcher.variables, check=True)
        assert shouts(shell.say("what are your hours?"))

    def test_a_new_persona_needs_no_retraining(self, shell, launcher, tmp_path):
        (tmp_path / "lines.txt").write_text(SHOUTED)
        add = [*launcher.command, "persona", "add", "town-crier", tmp_path / "lines.txt"]
        subprocess.run(add, env=launcher.variables, check=True)
        shell.say("talk like a scholar")
        confirmation = shell.say("talk like the town crier")
        assert "town-crier" in confirmation
        assert shouts(confirmation.replace("town-crier", ""))

    def test_without_the_service_it_goes_on_in_plain_words(self, shell, launcher):
        for process in launcher.processes("serve"):
            process.kill()
        launcher.wait_until(lambda: not launcher.processes("serve"))
        assert shell.say("what are your hours?") == PLAIN_HOURS
        assert "can't chat freely" in shell.say("tell me a joke")
        assert "Which pie would you like?" in shell.say("order a pie")
        shell.press(OWN_MESSAGE)
        shell.say("two pecan pies")
        assert "I have 2 × pecan pie for Bo." in shell.say("Bo")
        assert "£18" in shell.press(1)

    def test_stop_leaves_no_process(self, shell, launcher):
        shell.terminal.send("/stop\r")
        shell.terminal.expect(pexpect.EOF)
        assert shell.terminal.wait() == 0
        assert launcher.processes() == []


class TestOtherEndings:
    def test_piped_input_ends_the_chat_when_it_ends(self, launcher):
        chat = subprocess.run(
            [*launcher.command, "shell", "--persona", "robot"],
            input="list personas\n\norder a pie\nrhubarb\n4\nAda\nyes",
            env=launcher.variables,
            capture_output=True,
            text=True,
            timeout=1200,
        )
        assert chat.returncode == 0, chat.stderr
        assert chat.stdout.count("robot") == 2  # As the current voice, and in the list.
        assert "£36" in chat.stdout
        assert launcher.processes() == []

    @pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
    def test_a_signal_leaves_no_process(self, launcher, name):
        shell = start(launcher)
        shell.send_signal(signal.Signals[name])
        _, errors = shell.communicate(timeout=120)
        assert shell.returncode != 0
        assert "Traceback" not in errors
        launcher.wait_until(lambda: not launcher.processes(), seconds=60)

    def test_a_part_that_fails_is_named(self, launcher):
        shell = start(launcher)
        for process in launcher.processes("rasa_sdk"):
            process.kill()
        _, errors = shell.communicate(timeout=120)
        assert shell.returncode == 1
        assert "The action server stopped" in errors
        assert launcher.processes() == []


def start(launcher):
    """A shell that has started all its parts, and is still waiting for them to be ready."""
    shell = subprocess.Popen(
        [*launcher.command, "shell"],
        env=launcher.variables,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert any(line.startswith(("Starting", "Loading")) for line in shell.stderr)
    return shell
