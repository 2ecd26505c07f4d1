"""The trained heads: encoder vectors to latents, latents to soft tokens, and states to signs."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

Array = TypeVar("Array", bound=Any)

NOISE = 0.1  # StyleFusion's sigma: the spread of the noise that latents are trained under.
FULL_RADIUS = 13.0  # In units of that noise: about the distance between unrelated sentences.


class Heads(Generic[Array]):
    """Works on numpy arrays when serving and on torch tensors when training."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights

    def z_s2s(self, vectors: Array) -> Array:
        """[..., encoder width] -> [..., l]"""
        return _on_sphere(self._affine("s2s", vectors))

    def z_ae(self, vectors: Array) -> Array:
        """[..., encoder width] -> [..., l]"""
        return _on_sphere(self._affine("ae", vectors))

    def ae_token(self, z: Array) -> Array:
        """The input embedding, [hidden], for a sentence's z_AE."""
        return self._affine("ae_token", z)

    def z_token(self, z: Array, z_source: Array) -> Array:
        """The input embedding for z. Its distance from z_S2S(x) gets an axis of its own.

        That distance is the style's intensity, and a linear map of z alone could not show it.
        """
        radius = (((z - z_source) ** 2).mean(-1) + 1e-6) ** 0.5
        return self._affine("z_token", z) + radius * self._weights["radius"]

    def signs(self, states: Array) -> Array:
        """The critic's reading of each token, [..., hidden] -> [..., 4]. See models/critic.py."""
        hidden = self._affine("critic_hidden", states)
        return self._affine("critic_out", hidden * (hidden > 0))

    def _affine(self, name: str, x: Array) -> Array:
        return x @ self._weights[f"{name}_weight"] + self._weights[f"{name}_bias"]


def _on_sphere(z: Array) -> Array:
    """Scales to a length of sqrt(l), as the scatter and spread-out losses have no cap."""
    return z / (z * z).mean(-1)[..., None] ** 0.5
