"""All that is derived from one persona's examples, with no training."""

import hashlib
import logging
from dataclasses import dataclass
from functools import cache, cached_property

from safetensors.numpy import load, load_file, save

from stylizer.methods.conditioning import ExampleIndex
from stylizer.methods.ngram import NgramScorer
from stylizer.models import Floats
from stylizer.models.latent import Heads
from stylizer.paths import WEIGHTS
from stylizer.voice.profile import Profile

log = logging.getLogger(__name__)

PLAIN_FILE = "plain.txt"


@dataclass(frozen=True, eq=False)
class Persona:
    profile: Profile
    fit: bytes | None = None

    @cached_property
    def examples(self) -> ExampleIndex:
        return ExampleIndex(self.profile.telling, shipped_heads().z_ae(self.profile.vectors))

    @cached_property
    def ngrams(self) -> NgramScorer:
        return NgramScorer(self.profile.telling, plain_replies())

    @property
    def weight(self) -> int:
        """Roughly the bytes that it takes."""
        return 1_000_000 + 200 * len(self.profile.pairs) + 10_000 * len(self.profile.telling)


@cache
def shipped_heads() -> Heads[Floats]:
    return Heads(load_file(WEIGHTS / "heads.safetensors"))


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
