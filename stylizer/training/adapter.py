"""Trains the adapter and the latent heads: first on conversation alone, then with the voices."""

import math
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor

from stylizer.models import prompt
from stylizer.models.encoder import Encoder
from stylizer.training import losses
from stylizer.training.loop import optimise
from stylizer.training.network import Network
from stylizer.training.recipe import Recipe
from stylizer.training.rows import EncodedVoice, Rows, word_counts
from stylizer.training.voices import Voice

Item = TypeVar("Item")

_LATENT_BATCH = 64
_LATENT_VOICES = 150  # Whose texts the terms on latents draw from.


def train_adapter(voices: list[Voice], recipe: Recipe, encoder: Encoder, out: Path) -> list[float]:
    """Writes the weights to `out`, and returns each step's loss."""
    data, rng = [EncodedVoice(voice, encoder) for voice in voices], random.Random(recipe.seed)
    some = rng.sample(data, min(len(data), _LATENT_VOICES))
    plain, styled = (torch.cat([getattr(d, side) for d in some]) for side in ("plain", "styled"))
    sources = some[0].vectors([prompt.source_text(*p[:2]) for d in some for p in d.voice.pairs])

    torch.manual_seed(recipe.seed)
    network = Network.fresh(recipe.lora_rank, recipe.latent_size, torch.cat([plain, styled]))
    heads = network.heads
    rows = Rows(heads, recipe, word_counts(voices))

    def step(voice: EncodedVoice, indices: list[int], style: bool, rng: random.Random) -> Tensor:
        paired, unpaired = (torch.randperm(len(x))[:_LATENT_BATCH] for x in (plain, styled))
        z_x, z_y = heads.z_s2s(sources[paired]), heads.z_ae(plain[paired])
        if style:
            z_s = heads.z_ae(styled[unpaired])
            latent = losses.fusion_loss(z_x, z_y, z_s) + losses.scatter_loss(z_s)
            reading = network.read(voice.persona(rng), [*rows.voiced(voice, indices, rng)])
        else:
            latent = losses.fuse_conv(z_x, z_y)
            nobody = [prompt.persona_text([])]
            reading = network.read(nobody, rows.conversation(voice, indices, rng))
        return reading.losses.sum() / len(indices) + latent

    sized = [(voice, len(voice.voice.pairs)) for voice in data]
    second = batches(sized, recipe.pairs_per_step, recipe.epochs, rng)
    first = rng.choices(second, k=recipe.conversation_steps)
    steps = [partial(step, *b, False) for b in first] + [partial(step, *b, True) for b in second]
    run = recipe, voices
    found = optimise(network.trainable(), steps, recipe.learning_rate, out / "adapter.pt", run)
    network.save(out)
    return found


def batches(
    sized: Sequence[tuple[Item, int]], most: int, epochs: float, rng: random.Random
) -> list[tuple[Item, list[int]]]:
    """Each step's voice and the indices of its items, in even shares of `most` at most."""
    steps = []
    for _ in range(math.ceil(epochs)):
        epoch = []
        for voice, size in sized:
            order, parts = rng.sample(range(size), size), math.ceil(size / most)
            epoch += [(voice, order[part::parts]) for part in range(parts)]
        steps += rng.sample(epoch, len(epoch))
    return steps[: math.ceil(epochs * len(epoch))]
