"""Install Rasa and train a bot, once each, into the user's cache folder.

Rasa needs Python 3.10 and old versions of libraries that the stylizer also uses, so it gets an
environment of its own.
"""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import requires
from pathlib import Path

from filelock import FileLock, Timeout
from packaging.requirements import Requirement
from uv import find_uv_bin

from stylizer.corpus.responses import domain_files, domain_of
from stylizer.errors import StylizerError
from stylizer.paths import cache_dir
from stylizer.shell.processes import Children, Command

PYTHON = "3.10"


def rasa_requirement() -> str:
    """Rasa's pin, from this package's `rasa` extra, such as `rasa==3.6.21`."""
    for requirement in map(Requirement, requires("stylizer") or []):
        if requirement.name == "rasa":
            return f"rasa{requirement.specifier}"
    raise StylizerError("This installation does not say which Rasa it needs: reinstall stylizer.")


def rasa_variables(scratch: Path) -> dict[str, str]:
    """The environment variables of every Rasa process. Its temporary files go in `scratch`."""
    foreign = ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV")
    return {name: value for name, value in os.environ.items() if name not in foreign} | {
        "RASA_TELEMETRY_ENABLED": "false",
        "SANIC_HOST": "127.0.0.1",
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONWARNINGS": "ignore",
        "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
        "RASA_CACHE_DIRECTORY": str(scratch / "rasa-cache"),
        "TMPDIR": str(scratch),
    }


def rasa_python(children: Children) -> Path:
    """The interpreter of Rasa's environment, which is installed first if need be."""
    requirement = rasa_requirement()
    home = cache_dir() / requirement.replace("==", "-")
    python, finished = home / "bin" / "python", home / "installed"
    with _locked(home, children):
        if not (finished.exists() and python.exists()):
            shutil.rmtree(home, ignore_errors=True)
            uv = find_uv_bin()
            create: Command = [uv, "venv", "--no-project", "--python", _base_python(), home]
            # Without bytecode, Rasa takes more than twice as long to start.
            install: Command = [
                uv,
                "pip",
                "install",
                "--compile-bytecode",
                "-p",
                python,
                requirement,
            ]
            for label, command in (
                (f"Setting up Python {PYTHON} for Rasa", create),
                ("Installing Rasa (once, 2.5 GB)", install),
            ):
                children.run("Rasa installer", label, command, cwd=children.folder)
            finished.touch()
    return python


def trained_model(python: Path, bot: Path, children: Children) -> Path:
    """The model of the bot's present data, which is trained first if need be."""
    model = cache_dir() / "rasa-models" / f"{fingerprint(bot, str(python))}.tar.gz"
    with _locked(model.parent, children):
        if not model.exists():
            # Rasa writes in the configuration that it is given.
            config, scratch = children.folder / "config.yml", children.folder / "models"
            shutil.copyfile(bot / "config.yml", config)
            options: list[str | Path] = ["--config", config, "--domain", domain_of(bot) or ""]
            options += ["--out", scratch, "--fixed-model-name", "bot"]
            children.run(
                "Rasa trainer",
                "Training the bot",
                [python, "-m", "rasa", "train", *options],
                cwd=bot,
                env=rasa_variables(children.folder),
            )
            model.parent.mkdir(exist_ok=True)
            shutil.move(scratch / "bot.tar.gz", model)
    return model


def fingerprint(bot: Path, rasa: str = "") -> str:
    """A hash of everything that training reads."""
    digest = hashlib.sha256(rasa.encode())
    for path in sorted([bot / "config.yml", *domain_files(bot), *bot.glob("data/**/*")]):
        if path.is_file():
            digest.update(f"\0{path.relative_to(bot)}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _base_python() -> str:
    """What to ask uv for. It finds or downloads a version, but fails on an inactive pyenv shim."""
    with suppress(OSError, subprocess.CalledProcessError):
        prefix = subprocess.run(
            ["pyenv", "prefix", PYTHON], capture_output=True, text=True, check=True
        )
        return str(Path(prefix.stdout.strip()) / "bin" / "python")
    return PYTHON


@contextmanager
def _locked(path: Path, children: Children) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{path}.lock")

    def acquired() -> bool:
        if not lock.is_locked:
            with suppress(Timeout):
                lock.acquire(blocking=False)
        return lock.is_locked

    try:
        children.wait("Waiting for another shell to finish setting up", acquired)
        yield
    finally:
        lock.release()
