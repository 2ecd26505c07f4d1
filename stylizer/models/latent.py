"""The heads that map the frozen encoder's vectors to latents, and latents to soft tokens."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

Array = TypeVar("Array", bound=Any)

NOISE = 0.1  # StyleFusion's sigma: the spread of the noise that latents are trained under.


class LatentHeads(Generic[Array]):
    """Works on numpy arrays when serving and on torch tensors when training."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights

    def z_s2s(self, vectors: Array) -> Array:
        """[..., encoder width] -> [..., l]"""
        return _on_sphere(self._affine("s2s", vectors))

    def z_ae(self, vectors: Array) -> Array:
        """[..., encoder width] -> [..., l]"""
        return _on_sphere(self._affine("ae", vectors))

    def soft_tokens(self, z: Array, guidance: Array | None) -> list[Array]:
        """The input embeddings, each [hidden], for z and for the guidance's z_AE if any."""
        token = self._affine("z_token", z)
        return [token] if guidance is None else [self._affine("guidance_token", guidance), token]

    def _affine(self, name: str, x: Array) -> Array:
        return x @ self._weights[f"{name}_weight"] + self._weights[f"{name}_bias"]


def _on_sphere(z: Array) -> Array:
    """Scales to a length of sqrt(l), as the scatter and spread-out losses have no cap."""
    return z / (z * z).mean(-1)[..., None] ** 0.5
