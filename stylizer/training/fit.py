"""StyleFusion's second stage on one corpus, with no parallel text.

Only a few soft tokens after the persona's lines are trained. So the critic still holds, and every
persona is still served by one model.
"""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from stylizer.errors import StylizerError
from stylizer.models import Floats, prompt
from stylizer.models.encoder import Encoder
from stylizer.paths import WEIGHTS
from stylizer.persona import plain_replies
from stylizer.text.rude import is_rude
from stylizer.training import losses
from stylizer.training.loop import optimise
from stylizer.training.network import Network
from stylizer.training.recipe import Recipe
from stylizer.training.rows import Rows
from stylizer.voice.profile import sample_of, telling_lines

LEAST_LINES = 200
_SOFT_TOKENS = 8
_BATCH = 8
_HELD_OUT = 40
_RATE = 0.01


class Fit(NamedTuple):
    soft_tokens: Floats
    before: float  # Mean -log p a token, of lines that were held out.
    after: float


def fit_persona(
    examples: Sequence[str],
    steps: int,
    encoder: Encoder,
    checkpoint: Path,
    current: Sequence[Floats] = (),
) -> Fit:
    """`current` are the soft tokens that the new ones have to beat."""
    lines = [x for x in dict.fromkeys(examples) if 3 < len(x.split()) < 40 and not is_rude(x)]
    if len(lines) < LEAST_LINES:
        raise StylizerError(
            f"Fitting needs {LEAST_LINES} lines of 4 to 39 words, and this persona has "
            f"{len(lines)}. It works as it is."
        )
    random.Random(0).shuffle(lines)
    held, lines = lines[:_HELD_OUT], lines[_HELD_OUT:]
    network = Network.load(WEIGHTS).requires_grad_(False)
    heads, shown = network.heads, prompt.persona_text(telling_lines(sample_of(examples)))
    rows = Rows(heads, Recipe(), Counter(word for line in lines for word in line.split()))
    torch.manual_seed(0)
    soft = (0.05 * torch.randn(_SOFT_TOKENS, network.lm.config.hidden_size)).requires_grad_()

    def loss(styled: list[str], tokens: Sequence[Tensor], rng: random.Random) -> Tensor:
        plain = rng.sample(plain_replies(), len(styled))
        z = heads.z_ae(torch.from_numpy(encoder(plain + styled)))
        found = []
        for x, s, z_x, z_s in zip(plain, styled, z, z[len(plain) :], strict=False):
            masked = " ".join(losses.mask_rare(s.split(), rows.counts, rng))
            u = 1 if styled is held else rng.uniform(0.5, 1)
            term = losses.smooth_style(z_x, z_s, x, s if styled is held else masked, u)
            found.append(rows.decoded("", term, z_x))
        return network.read([shown, *tokens], found).losses.mean()

    def held_out(tokens: Sequence[Tensor]) -> float:
        torch.manual_seed(0)
        with torch.no_grad():
            return loss(held, tokens, random.Random(0)).item()

    def step(rng: random.Random) -> Tensor:
        return loss(rng.sample(lines, _BATCH), soft.unbind(), rng)

    optimise({"soft": soft}, [step] * steps, _RATE, checkpoint, (steps, lines))
    return Fit(
        soft.detach().numpy(), held_out([*map(torch.tensor, current)]), held_out(soft.unbind())
    )
