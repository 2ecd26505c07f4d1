"""What the Python API, the command line and the service take and give."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from stylizer.errors import StylizerError

Method = Literal["fewguide", "stylefusion"]
Decoding = Literal["faithful", "free"]
Format = Literal["lines", "prose", "script", "markdown", "table", "json", "jsonl", "domain"]
Part = Literal["speech", "narration", "all"]
Status = Literal["pending", "approved", "rejected"]
Strength = Annotated[float, Field(ge=0, le=1, strict=True)]
Text = Annotated[str, Field(max_length=10_000)]
Model = TypeVar("Model", bound=BaseModel)

BUSY = "the service is busy"  # Reasons for a draft that another try might not get.
LATE = "out of time"


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Manner(Strict):
    """A request's choices come first, then the persona's, then those of the settings file."""

    method: Method | None = None
    strength: Strength | None = None


class PersonaSettings(Manner):
    approved_only: bool | None = None  # No request can lift it.


class Overrides(Strict):
    """What the owner has switched off in a voice profile."""

    off: list[Annotated[str, Field(max_length=200)]] = Field(default=[], max_length=1000)


class StyleRequest(Manner):
    persona: str | None = Field(default=None, max_length=200)
    decoding: Decoding = "faithful"
    toward: str | None = Field(default=None, min_length=1, max_length=200)
    recent: list[Text] = Field(default=[], max_length=8)
    keep: list[Annotated[str, Field(min_length=1, max_length=2000)]] = Field(
        default=[], max_length=100
    )
    deadline: float | None = Field(default=None, gt=0)  # It can only shorten the settings'.


class Style(TypedDict, total=False):
    """The keyword arguments that the Python API makes a `StyleRequest` of."""

    method: Method | None
    strength: float | None
    decoding: Decoding
    toward: str | None
    recent: Sequence[str]
    keep: Sequence[str]
    deadline: float | None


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
    free: bool = False  # Whether it was decoded freely.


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
    approved: bool = False  # Whether it is a prepared line, which has no passages.
    passages: list[Choice]
    edits: list[tuple[int, int]] = []  # The stretches of `text` that are new.


class PersonaInfo(Strict):
    name: str
    examples: int
    version: int


class Version(Strict):
    version: int
    made: str  # In ISO 8601. Empty for one from before history was kept.
    note: str
    examples: int


class Difference(Strict):
    """From one version to another."""

    added: list[str]
    removed: list[str]
    switched_off: list[str]
    switched_on: list[str]


class ImportOptions(Strict):
    """Each is worked out from the file unless it is given."""

    format: Format | None = None
    speaker: str | None = None  # `*` is everyone.
    column: str | None = None  # A name, or a number from 1.
    part: Part | None = None


class Progress(Strict):
    stage: str
    done: int = 0
    total: int = 0  # 0 if it is not known.


class Trait(Strict):
    """A mark or a habit, which the owner can switch off."""

    name: str
    kind: str
    on: bool


class Voice(Strict):
    """A voice profile, for people to read."""

    registers: list[str]
    traits: list[Trait]
    telling: list[str]


class ImportReport(Strict):
    persona: PersonaInfo
    read_as: list[str]
    dropped: dict[str, int]
    unused: dict[str, int]  # Lines that are stored, but will never shape a reply.
    voice: Voice | None  # None if the models could not be loaded.
    samples: list[tuple[str, str]]  # A draft, and its reply.
    warnings: list[str]


class PreparedLine(Strict):
    """One way to say a bot's response, for its owner to sign off."""

    id: int
    response: str
    template: str
    text: str
    status: Status
    bold: bool = False  # Whether the model wrote it freely, so that its meaning may differ.
    old_voice: bool = False  # Whether the corpus has been swapped since.
    withdrawn: bool = False  # Whether the response no longer has this template.

    @property
    def is_waiting(self) -> bool:
        return self.status == "pending" or (self.status == "approved" and self.old_voice)


class Preparation(Strict):
    templates: int
    written: int
    withdrawn: int
    plain: list[str]  # The responses that nothing suited.


class Export(Strict):
    files: dict[str, str]  # By name.
    lines: int
    plain: dict[str, str]  # The responses that stay plain, in part or whole, and why.


class Point(Strict):
    kind: str  # `context`, `response` or `example`.
    text: str
    x: float  # These two are from 0 to 1.
    y: float


class LatentMap(Strict):
    points: list[Point]


class Decision(Strict):
    id: int
    status: Status
    text: Text | None = None  # The owner's own wording.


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
