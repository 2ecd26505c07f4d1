"""FewGuide: the example nearest to the draft guides the reply."""

import math
from dataclasses import dataclass
from types import ModuleType

import numpy as np

from stylizer.methods.conditioning import Conditioning, Query, Scores, at_radius, random_direction
from stylizer.models.latent import Array


@dataclass(frozen=True)
class FewGuide:
    noise: float  # The length of sigma, as a multiple of its length in training.
    mixture: float  # The letter's rho.

    def condition(self, query: Query, count: int) -> list[Conditioning]:
        """p(y | z_AE(s), z_S2S(x) + sigma), for each of the nearest examples s."""
        z, chosen = query.z_source, query.chosen
        guides = [chosen] * count if chosen else query.examples.nearest(query.z_search, count)
        return [
            Conditioning(
                at_radius(z, random_direction(z, query.rng), self.noise), s, mixture=self.mixture
            )
            for s in guides
        ]

    def rank(self, scores: Scores) -> float:
        return scores.search


def mix(log_p_ae: Array, log_p_s2s: Array, rho: float, xp: ModuleType = np) -> Array:
    """The log of rho * P_AE + (1 - rho) * P_S2S, for rho strictly between 0 and 1."""
    return xp.logaddexp(log_p_ae + math.log(rho), log_p_s2s + math.log1p(-rho))
