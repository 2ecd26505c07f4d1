"""The settings of a training run."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

Share = Annotated[float, Field(ge=0, le=1)]


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    seed: int = 0
    lora_rank: PositiveInt = 16
    latent_size: int = Field(default=128, gt=0, le=384)
    learning_rate: PositiveFloat = 8e-4
    pairs_per_step: PositiveInt = 11  # At most, packed behind one copy of the examples.
    conversation_steps: NonNegativeInt = 80  # StyleFusion's first stage, with no style.
    epochs: PositiveFloat = 0.8  # Over the voiced pairs.

    fewguide_share: Share = 0.55  # The rest are StyleFusion rows.
    context_share: Share = 0.2  # Rows that show the user's turn.
    direct_share: Share = 0.12  # Rows that show it and no draft.
    reconstruction_share: Share = 0.2  # FewGuide rows that bring both reconstruction terms.

    reweighted_steps: NonNegativeInt = 20
    critic_epochs: PositiveFloat = 1.0
    critic_learning_rate: PositiveFloat = 5e-4
    drafts_per_step: PositiveInt = 8
