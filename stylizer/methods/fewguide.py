"""FewGuide: the example nearest to the draft guides the reply."""

import numpy as np

from stylizer.methods.conditioning import Conditioning, ExampleIndex, with_length
from stylizer.models import Floats
from stylizer.models.latent import NOISE


def condition(
    z_source: Floats, z_query: Floats, examples: ExampleIndex, rng: np.random.Generator
) -> Conditioning:
    """p(y | z_AE(s), z_S2S(x) + sigma), with sigma as long as the noise was in training."""
    guidance, z_guidance = examples.nearest(z_query)
    direction = rng.standard_normal(len(z_source), np.float32)
    sigma = with_length(direction, NOISE * len(z_source) ** 0.5)
    return Conditioning(z_source + sigma, guidance, z_guidance)
