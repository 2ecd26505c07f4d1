"""The systems that the quality benchmark compares: ours, ours with a part changed, and the peer."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from stylizer import Settings
from stylizer.evaluation.peer import Peer
from stylizer.methods.conditioning import Conditioning, Query
from stylizer.methods.fewguide import FewGuide
from stylizer.methods.stylefusion import StyleFusion
from stylizer.pipeline import Job, Pipeline
from stylizer.voice.profile import sample_of, telling_lines

System = Callable[[list[str]], Callable[[str], str]]  # Learns examples, then restyles drafts.

_DEFAULTS = Settings()
FEWGUIDE = FewGuide(**dict(_DEFAULTS.fewguide))
STYLEFUSION = StyleFusion(**dict(_DEFAULTS.stylefusion))


@dataclass(frozen=True)
class RandomGuidance(FewGuide):
    def condition(self, query: Query, count: int) -> list[Conditioning]:
        examples = query.examples.examples
        return super().condition(
            query._replace(chosen=examples[query.rng.integers(len(examples))]), count
        )


@dataclass(frozen=True)
class NoRadius(StyleFusion):
    """z stays at z_S2S(x), while the search keeps its strength."""

    def condition(self, query: Query, count: int) -> list[Conditioning]:
        return [c._replace(z=query.z_source) for c in super().condition(query, count)]


VARIANTS: dict[str, dict[str, Any]] = {
    "fewguide": {"method": FEWGUIDE},
    "stylefusion": {"method": STYLEFUSION},
    "random-guidance": {"method": RandomGuidance(**vars(FEWGUIDE))},
    "mixture": {"method": replace(FEWGUIDE, mixture=0.5)},
    "no-radius": {"method": NoRadius(**vars(STYLEFUSION))},
    "random-direction": {"method": replace(STYLEFUSION, direction="random")},
    "fewguide-free": {"method": FEWGUIDE, "decoding": "free"},
    "stylefusion-free": {"method": STYLEFUSION, "decoding": "free"},
}


@cache
def pipeline() -> Pipeline:
    return Pipeline(Settings.load().threads)


def ours(variant: str, lines: int | None = None, strength: float = _DEFAULTS.strength) -> System:
    """`lines` keeps a random few of the examples."""

    def learn(examples: list[str]) -> Callable[[str], str]:
        kept = random.Random(0).sample(examples, min(lines, len(examples))) if lines else examples
        job = Job(pipeline().learn(kept), strength=strength, **VARIANTS[variant])
        return lambda draft: pipeline().restyle(draft, job).text

    return learn


def peer(gguf: Path) -> System:
    """It is shown the same lines as our model."""
    model = cache(lambda: Peer(gguf))

    def learn(examples: list[str]) -> Callable[[str], str]:
        lines = telling_lines(sample_of(examples))
        return lambda draft: model().rewrite(lines, draft)

    return learn
