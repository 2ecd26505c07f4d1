"""What the two methods have in common."""

from collections.abc import Sequence
from typing import NamedTuple

import faiss
import numpy as np

from stylizer.models import Floats


class Conditioning(NamedTuple):
    z: Floats
    guidance: str | None = None
    z_guidance: Floats | None = None


class ExampleIndex:
    """A persona's examples by their Euclidean distance in the autoencoder's space."""

    def __init__(self, lines: Sequence[str], latents: Floats) -> None:
        self.lines, self.latents = lines, latents
        self._index = faiss.IndexFlatL2(latents.shape[1])
        self._index.add(latents)

    def nearest(self, z: Floats) -> tuple[str, Floats]:
        row = self._index.search(z[None], 1)[1][0, 0]
        return self.lines[row], self.latents[row]


def with_length(vector: Floats, length: float) -> Floats:
    return (vector * length / max(float(np.linalg.norm(vector)), 1e-9)).astype(np.float32)
