"""The settings of a training run."""

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    seed: int = 0
    epochs: PositiveFloat = 0.6
    pairs_per_step: PositiveInt = Field(
        default=8, description="Packed behind one copy of the examples."
    )
    learning_rate: PositiveFloat = 8e-4
    lora_rank: PositiveInt = 16
    latent_size: int = Field(default=128, gt=0, le=384)
    fewguide_share: float = Field(
        default=0.55, ge=0, le=1, description="The rest are StyleFusion rows."
    )
    context_share: float = Field(
        default=0.25, ge=0, le=1, description="Rows that show the user's turn."
    )
