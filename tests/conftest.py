import pytest
from hypothesis import settings

from stylizer import Stylizer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's store or settings."""
    monkeypatch.setenv("STYLIZER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def stylizer(tmp_path_factory):
    """The shipped models, over a store of the bundled personas."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STYLIZER_HOME", str(tmp_path_factory.mktemp("home")))
        return Stylizer()
