"""All that is derived from one persona's examples, with no training."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from safetensors.numpy import load, save

from stylizer.methods.conditioning import ExampleIndex
from stylizer.methods.ngram import NgramScorer
from stylizer.models import Floats, prompt
from stylizer.models.encoder import Encoder
from stylizer.models.language import LanguageModel, Prefix
from stylizer.models.latent import Heads
from stylizer.paths import WEIGHTS
from stylizer.voice.profile import Profile

log = logging.getLogger(__name__)

PLAIN_FILE = "plain.txt"
_PREFIX_TOKENS = 400


@dataclass(frozen=True)
class Persona:
    profile: Profile
    examples: ExampleIndex
    prefix: Prefix

    @classmethod
    def learn(
        cls,
        examples: Sequence[str],
        fit: bytes | None,
        encoder: Encoder,
        heads: Heads[Floats],
        model: LanguageModel,
    ) -> "Persona":
        profile = Profile.mine(examples, encoder)
        shown = model.embed(model.ids(prompt.persona_text(profile.telling))[:_PREFIX_TOKENS])
        prefix = model.remember(np.vstack([shown, *unpack_fit(fit)]))
        return cls(profile, ExampleIndex(profile.telling, heads.z_ae(profile.vectors)), prefix)

    @cached_property
    def ngrams(self) -> NgramScorer:
        return NgramScorer(self.profile.telling, plain_replies())


@cache
def plain_replies() -> list[str]:
    """Bot text in no voice."""
    return (WEIGHTS / PLAIN_FILE).read_text("utf-8").splitlines()


def pack_fit(soft_tokens: Floats) -> bytes:
    """Soft tokens, [n, hidden], mean something only to the adapter whose name they are kept by."""
    return save({adapter_name(): soft_tokens})


def unpack_fit(fit: bytes | None) -> list[Floats]:
    if not fit:
        return []
    found = load(fit).get(adapter_name())
    if found is None:
        log.warning("A persona was fitted to another release's model; run `persona fit` again.")
    return [] if found is None else [found]


@cache
def adapter_name() -> str:
    return hashlib.sha256((WEIGHTS / "adapter.safetensors").read_bytes()).hexdigest()
