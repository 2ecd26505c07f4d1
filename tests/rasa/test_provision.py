import shutil
import sys

import pytest

from stylizer.errors import StylizerError
from stylizer.paths import bundled
from stylizer.shell.processes import Children
from stylizer.shell.provision import fingerprint


def test_only_what_training_reads_makes_the_model_stale(tmp_path):
    bot = shutil.copytree(bundled("bot"), tmp_path / "bot")
    (bot / "endpoints.yml").write_text("nlg:")
    assert fingerprint(bot) == fingerprint(bundled("bot"))
    (bot / "data" / "more.yml").write_text("nlu:")
    assert fingerprint(bot) != fingerprint(bundled("bot"))


def test_a_server_that_dies_ends_the_wait_with_its_last_words(tmp_path):
    with Children(tmp_path) as children:
        children.serve("service", [sys.executable, "-c", "raise SystemExit('No disk left.')"])
        with pytest.raises(StylizerError, match=r"(?s)The service stopped .*No disk left\."):
            children.wait("Starting", lambda: False)
