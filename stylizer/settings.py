"""The one settings file. configs/settings.yaml describes each key."""

import os
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import Field, HttpUrl, StringConstraints, field_validator, model_validator

from stylizer import paths
from stylizer.errors import StylizerError
from stylizer.types import Method, Model, Strength, Strict, parse

Term = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class DialogueSettings(Strict):
    size: Literal["135M", "360M"] = "360M"
    url: HttpUrl | None = None
    model: str | None = None
    key_variable: str | None = None
    gru: Path | None = None
    timeout: float = Field(default=10, gt=0, le=600)

    @model_validator(mode="after")
    def _endpoint_is_whole(self) -> "DialogueSettings":
        if self.url and self.gru:
            raise ValueError("give `url` or `gru`, not both")
        if bool(self.url or self.gru) != bool(self.model):
            raise ValueError(f"{'`gru`' if self.gru else '`url`'} and `model` go together")
        return self


class FewGuideSettings(Strict):
    noise: float = Field(default=1, ge=0, le=13)
    mixture: float = Field(default=0, ge=0, lt=1)


class StyleFusionSettings(Strict):
    direction: Literal["example", "random"] = "example"
    style_weight: float = Field(default=0.5, ge=0, le=1)


class Settings(Strict):
    persona: str = "concierge"
    method: Method = "fewguide"
    strength: Strength = 0.7
    glossary: list[Term] = Field(default_factory=list)
    deadline: float = Field(default=10, gt=0)
    threads: int = Field(default=0, ge=0, le=256)
    workers: int = Field(default=2, ge=1, le=64)
    queue: int = Field(default=64, ge=0)
    approved_only: bool = False
    database: str | None = Field(default=None, validate_default=True)
    fewguide: FewGuideSettings = FewGuideSettings()
    stylefusion: StyleFusionSettings = StyleFusionSettings()
    dialogue: DialogueSettings = DialogueSettings()

    @field_validator("database")
    @classmethod
    def _or_the_variable(cls, given: str | None) -> str | None:
        return given or os.environ.get("STYLIZER_DATABASE") or None

    @classmethod
    def load(cls, file: Path | None = None) -> "Settings":
        """From `file`, else from settings.yaml in the store's folder if there is one."""
        usual = paths.home() / "settings.yaml"
        return read_yaml(cls, file or usual) if file or usual.exists() else cls()


def read_yaml(model: type[Model], file: Path, what: str = "Bad setting") -> Model:
    try:
        data = yaml.safe_load(file.read_bytes())
    except OSError as error:
        raise StylizerError(f"Cannot read {file}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise StylizerError(f"{file} is not YAML at line {line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise StylizerError(f"{file} is not text in UTF-8 or UTF-16.") from error
    except ValueError as error:
        raise StylizerError(f"{file} holds an impossible date; put it in quotes.") from error
    return parse(model, {} if data is None else data, f"{what} in {file}")
