"""The settings of a GRU run. configs/recipes/ explains them."""

from typing import Annotated, Any

from pydantic import Field, PositiveFloat, PositiveInt, StringConstraints, field_validator

from stylizer.types import Strict

Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+$")]

_OF_ANSWERS = {
    "plain_test",
    "walk",
    "candidates",
    "radius",
    "radii",
    "contexts",
    "swept_contexts",
    "retrieval_pool",
}


class Style(Strict):
    sentences: str
    test: str
    few_only: bool = False


class Walk(Strict):
    """For StyleFusion's Table 2. These are the paper's sentences."""

    context: str = "Do you want to play a game?"
    toward: list[str] = Field(
        default=[
            "The conclusion depends on the scenario.",
            "This would be an interesting viewpoint.",
            "This is not a desirable characteristic.",
        ],
        min_length=1,
    )


class Steps(Strict):
    conversation: PositiveInt
    autoencoder: PositiveInt
    fewguide: PositiveInt
    corrupted: PositiveInt
    style: PositiveInt
    few: PositiveInt
    classifier: PositiveInt


class Recipe(Strict):
    conversations: list[str] = Field(min_length=1)
    styles: dict[Name, Style] = Field(min_length=1)
    plain_test: str
    steps: Steps
    names: list[str] = []

    seed: int = 0
    units: PositiveInt = 1000
    words: int = Field(default=16_000, gt=8)
    learning_rate: PositiveFloat = 3e-4
    batch: int = Field(default=256, gt=1)
    context_tokens: PositiveInt = 40
    reply_tokens: PositiveInt = 30
    most_pairs: PositiveInt = 1_000_000
    few_examples: int = Field(default=100, gt=1)
    corrupted_share: float = Field(default=0.5, gt=0, lt=1)

    candidates: PositiveInt = 100
    radius: float = Field(default=1, ge=0)
    radii: list[float] = Field(default=[0, 0.5, 1, 1.5, 2, 3], min_length=2)
    contexts: PositiveInt = 1500
    swept_contexts: PositiveInt = 500
    retrieval_pool: PositiveInt = 1000
    walk: Walk = Walk()

    @field_validator("styles")
    @classmethod
    def _plain_is_taken(cls, styles: dict[str, Style]) -> dict[str, Style]:
        if "plain" in styles:
            raise ValueError("`plain` names the conversations' replies, so no style can have it")
        return styles

    def of_training(self) -> dict[str, Any]:
        """What decides the models. The rest may change in a run that is under way."""
        kept = self.model_dump(exclude=_OF_ANSWERS)
        return kept | {"styles": {name: style.sentences for name, style in self.styles.items()}}
