"""What the Python API, the command line and the service take and give."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from stylizer.errors import StylizerError

Method = Literal["fewguide", "stylefusion"]
Strength = Annotated[float, Field(ge=0, le=1, strict=True)]
Text = Annotated[str, Field(max_length=10_000)]
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class StyleRequest(Strict):
    """What is left out comes from the settings."""

    persona: str | None = Field(default=None, max_length=200)
    method: Method | None = None
    strength: Strength | None = None
    recent: list[Text] = Field(default=[], max_length=8)


class RewriteRequest(StyleRequest):
    text: Text


class Turn(Strict):
    speaker: Literal["user", "bot"]
    text: Text


class ReplyRequest(StyleRequest):
    turns: list[Turn] = Field(min_length=1, max_length=32)

    @field_validator("turns")
    @classmethod
    def _user_spoke_last(cls, turns: list[Turn]) -> list[Turn]:
        if turns[-1].speaker != "user" or not turns[-1].text.strip():
            raise ValueError("the last turn must be something that the user said")
        return turns


class Rewrite(Strict):
    text: str
    styled: bool
    reason: str | None  # Why the draft went out unchanged.
    ms: float


class Reply(Rewrite):
    draft: str


class PersonaInfo(Strict):
    name: str
    examples: int
    version: int


def parse(model: type[Model], data: object, what: str) -> Model:
    """Validates data, or JSON in bytes. The error names the field and never repeats its value."""
    try:
        return (
            model.model_validate_json(data)
            if isinstance(data, bytes)
            else model.model_validate(data)
        )
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        problem = {"extra_forbidden": "no such key", "model_type": "expected keys and values"}.get(
            first["type"], first["msg"].removeprefix("Value error, ")
        )
        where = f"{what}, at `{field}`" if field else what
        raise StylizerError(f"{where}: {problem[0].lower()}{problem[1:]}.") from None
