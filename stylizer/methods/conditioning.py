"""What the two methods have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from stylizer.models import Floats
from stylizer.models.latent import NOISE, Array


class Example(NamedTuple):
    text: str
    z: Floats  # Its z_AE.


class Conditioning(NamedTuple):
    z: Floats
    guidance: Example | None = None  # Shown to the decoder.
    toward: Example | None = None  # Where z was moved toward.
    mixture: float = 0  # The share of P_AE.


class ExampleIndex:
    """A persona's examples by their Euclidean distance in the autoencoder's space."""

    def __init__(self, lines: Sequence[str], latents: Floats) -> None:
        import faiss

        self.examples = [*map(Example, lines, latents)]
        self._index = faiss.IndexFlatL2(latents.shape[1])
        self._index.add(latents)

    def nearest(self, z: Floats, count: int) -> list[Example]:
        """The nearest first. They repeat if there are too few."""
        rows = self._index.search(z[None], min(count, len(self.examples)))[1][0]
        return [self.examples[row] for row in np.resize(rows, count)]


class Query(NamedTuple):
    z_source: Floats  # z_S2S of the context and the draft.
    z_search: Floats  # z_AE of the draft, or of the context where there is no draft.
    examples: ExampleIndex
    strength: float
    rng: np.random.Generator
    chosen: Example | None = None  # A sentence that the caller wants in place of any example.


class Scores(NamedTuple):
    """Of one finished candidate."""

    search: float  # What the search made of it.
    relevance: float  # The geometric mean of its tokens' probabilities.
    neural: float  # P_style, by each of the two scorers.
    ngram: Callable[[], float]  # Fitted only for a method that asks.


class StyleMethod(Protocol):
    def condition(self, query: Query, count: int) -> list[Conditioning]: ...

    def rank(self, scores: Scores) -> float: ...


def at_radius(z: Array, direction: Array, radius: float) -> Array:
    """StyleFusion Eq. 13, with the length of r given as Eq. 14's normalised radius."""
    spread = ((direction * direction).mean(-1)[..., None] + 1e-18) ** 0.5
    return z + direction * (radius * NOISE / spread)


def random_direction(z: Floats, rng: np.random.Generator) -> Floats:
    return rng.standard_normal(len(z), np.float32)
