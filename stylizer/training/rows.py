"""Turns a voice's pairs into the rows of one training step."""

import random
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from stylizer.models import prompt
from stylizer.models.encoder import Encoder
from stylizer.models.latent import NOISE, LatentHeads
from stylizer.training.losses import interpolate
from stylizer.training.recipe import Recipe
from stylizer.training.voices import Voice

_CONVERSATION_SHARE = 0.1  # Of StyleFusion's rows. A plain target is a copy, and soon learnt.


class Row(NamedTuple):
    guidance: str
    soft_tokens: list[Tensor]
    task: str
    target: str


@dataclass
class EncodedVoice:
    """A voice with the frozen encoder's vectors, each [pairs, width] but for `styled`."""

    voice: Voice
    plain: Tensor
    with_context: Tensor
    styled: Tensor  # The voiced replies, then the example lines.

    @classmethod
    def of(cls, voice: Voice, encoder: Encoder) -> "EncodedVoice":
        plain = [pair.plain for pair in voice.pairs]
        sources = [prompt.source_text(pair.context, pair.plain) for pair in voice.pairs]
        vectors = (torch.from_numpy(encoder(texts)) for texts in (plain, sources, _styled(voice)))
        return cls(voice, *vectors)


def _styled(voice: Voice) -> list[str]:
    return [pair.voiced for pair in voice.pairs] + voice.examples


def make_row(
    data: EncodedVoice, index: int, heads: LatentHeads[Tensor], recipe: Recipe, rng: random.Random
) -> Row:
    pair = data.voice.pairs[index]
    shown = rng.random() < recipe.context_share
    z_source = heads.z_s2s((data.with_context if shown else data.plain)[index])
    z_plain, z_styled = heads.z_ae(data.plain[index]), heads.z_ae(data.styled)
    guidance, z_guidance, target = None, None, pair.voiced

    if rng.random() < recipe.fewguide_share:
        # The (context, guidance, response) triple: the response's nearest neighbour guides it.
        distances = (z_styled - z_styled[index]).detach().norm(dim=1)
        distances[index] = torch.inf
        nearest = int(distances.argmin())
        guidance, z_guidance = _styled(data.voice)[nearest], z_styled[nearest]
        z = z_source + NOISE * torch.randn_like(z_source)
    elif rng.random() < _CONVERSATION_SHARE:
        # Eq. 9, whose end at u = 1 is the first term of Eq. 12.
        z, target = interpolate(z_plain, z_source, rng.random()), pair.plain
    else:
        # Eq. 11, one of its two terms drawn by its weight, with u leaning to the styled end.
        # Serving has no voiced twin to head for, so half the rows head for another styled line.
        u = rng.betavariate(2, 1)
        toward = index if rng.random() < 0.5 else rng.randrange(len(z_styled))
        z = interpolate(z_plain, z_styled[toward], u)
        target = pair.voiced if rng.random() < u else pair.plain

    return Row(
        prompt.guidance_text(guidance),
        heads.soft_tokens(z, z_guidance),
        prompt.task_text(pair.context if shown else "", pair.plain),
        f" {target}{prompt.END}",
    )
