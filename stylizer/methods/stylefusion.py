"""StyleFusion: the reply is decoded from a point between the draft and the persona's examples."""

from dataclasses import dataclass
from typing import Literal

from stylizer.methods.conditioning import (
    Conditioning,
    Example,
    Query,
    Scores,
    at_radius,
    random_direction,
)
from stylizer.models.latent import FULL_RADIUS, Array


@dataclass(frozen=True)
class StyleFusion:
    direction: Literal["example", "random"]
    style_weight: float  # The paper's lambda.

    def condition(self, query: Query, count: int) -> list[Conditioning]:
        """Eq. 13, at a radius that follows the strength."""
        z, radius = query.z_source, query.strength * FULL_RADIUS
        return [
            Conditioning(
                at_radius(z, s.z - z if s else random_direction(z, query.rng), radius), toward=s
            )
            for s in self._targets(query, count)
        ]

    def rank(self, scores: Scores) -> float:
        return score(scores.relevance, scores.neural, scores.ngram(), self.style_weight)

    def _targets(self, query: Query, count: int) -> list[Example] | list[Example | None]:
        if query.chosen or self.direction == "random":
            return [query.chosen] * count
        return query.examples.nearest(query.z_search, count)


def score(relevance: Array, neural: Array, ngram: Array, style_weight: float) -> Array:
    """Eq. 15."""
    return (1 - style_weight) * relevance + style_weight * (neural + ngram) / 2
