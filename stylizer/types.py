"""What the Python API, the command line and the service take and give."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from stylizer.errors import StylizerError

Method = Literal["fewguide", "stylefusion"]
Decoding = Literal["faithful", "free"]
Strength = Annotated[float, Field(ge=0, le=1, strict=True)]
Text = Annotated[str, Field(max_length=10_000)]
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class PersonaSettings(Strict):
    """A request's choices come first, then the persona's, then those of the settings file."""

    method: Method | None = None
    strength: Strength | None = None


class StyleRequest(PersonaSettings):
    persona: str | None = Field(default=None, max_length=200)
    decoding: Decoding = "faithful"
    toward: str | None = Field(default=None, min_length=1, max_length=200)
    recent: list[Text] = Field(default=[], max_length=8)


class Style(TypedDict, total=False):
    """The keyword arguments that the Python API makes a `StyleRequest` of."""

    method: Method | None
    strength: float | None
    decoding: Decoding
    toward: str | None
    recent: Sequence[str]


class RewriteRequest(StyleRequest):
    text: Text


class Turn(Strict):
    speaker: Literal["user", "bot"]
    text: Text


class ReplyRequest(StyleRequest):
    turns: list[Turn] = Field(min_length=1, max_length=32)
    direct: bool = False  # Whether the method answers the context itself, with no draft.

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
    draft: str  # Empty for a direct answer.


class Candidate(Strict):
    text: str
    edits: list[tuple[str, str]]  # The old words and the new. A mark has no old ones.
    score: float  # What the method ranks by.
    sense: float  # These three are the critic's, from 0 to 1.
    meaning: float
    voice: float
    refused: str | None


class Choice(Strict):
    """How one passage was restyled."""

    plain: str
    text: str
    reason: str | None
    guidance: list[str] = []  # The examples that guided the model, or that z headed for.
    habits: list[str] = []
    candidates: list[Candidate] = []  # Best first.


class Explanation(Rewrite):
    method: Method
    strength: float
    passages: list[Choice]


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
