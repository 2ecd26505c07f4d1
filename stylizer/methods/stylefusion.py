"""StyleFusion: the reply is decoded from a point between the draft and the persona's examples."""

import numpy as np

from stylizer.methods.conditioning import Conditioning, ExampleIndex, with_length
from stylizer.models import Floats
from stylizer.models.latent import NOISE

_RADIUS_AT_FULL_STRENGTH = 13.0  # About the distance between two unrelated sentences.
_STYLE_WEIGHT = 0.5  # The paper's lambda.


def sample(z_source: Floats, direction: Floats, radius: float) -> Floats:
    """Eq. 13, with the length of r given as Eq. 14's normalised radius."""
    return z_source + with_length(direction, radius * NOISE * len(z_source) ** 0.5)


def score(relevance: float, style: float) -> float:
    """Eq. 15."""
    return (1 - _STYLE_WEIGHT) * relevance + _STYLE_WEIGHT * style


def condition(
    z_source: Floats, examples: ExampleIndex, strength: float, rng: np.random.Generator
) -> Conditioning:
    """Heads for a random example, as far as the strength says."""
    toward = examples.latents[rng.integers(len(examples.latents))]
    return Conditioning(sample(z_source, toward - z_source, strength * _RADIUS_AT_FULL_STRENGTH))
