"""Trains the adapter and the latent heads. A run that was stopped goes on from its checkpoint."""

import hashlib
import math
import random
from pathlib import Path

import torch
from tqdm import tqdm

from stylizer.errors import StylizerError
from stylizer.models.encoder import Encoder
from stylizer.training.losses import fusion_loss, scatter_loss
from stylizer.training.network import Network
from stylizer.training.recipe import Recipe
from stylizer.training.rows import EncodedVoice, make_row
from stylizer.training.voices import Voice

_SAVE_EVERY = 25
_WARM_UP = 0.03
_LATENT_BATCH = 64


def train_adapter(voices: list[Voice], recipe: Recipe, encoder: Encoder, out: Path) -> list[float]:
    """Writes the weights to `out`, and returns each step's generation loss."""
    data = [EncodedVoice.of(voice, encoder) for voice in tqdm(voices, "Encoding voices")]
    sources = torch.cat([each.with_context for each in data])
    plain = torch.cat([each.plain for each in data])
    styled = torch.cat([each.styled for each in data])
    steps = _plan(data, recipe)

    torch.manual_seed(recipe.seed)
    network = Network(recipe, torch.cat([plain, styled]))
    heads, weights = network.heads, network.trainable()
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0)

    checkpoint = out / "checkpoint.pt"
    run = hashlib.sha256(repr((recipe, voices)).encode()).hexdigest()
    losses: list[float] = []
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        if saved["run"] != run:
            raise StylizerError(f"{out} holds a run with other data or another recipe.")
        network.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        losses = saved["losses"]

    bar = tqdm(range(len(losses), len(steps)), "Training", len(steps), initial=len(losses))
    for step in bar:
        rng = random.Random(f"{recipe.seed} {step}")
        torch.manual_seed(rng.getrandbits(32))
        voice, indices = steps[step]
        rows = [make_row(voice, index, heads, recipe, rng) for index in indices]
        examples = rng.sample(voice.voice.examples, len(voice.voice.examples))
        generation = network.generation_loss(examples, rows)

        paired, unpaired = (torch.randperm(len(x))[:_LATENT_BATCH] for x in (plain, styled))
        z_plain, z_styled = heads.z_ae(plain[paired]), heads.z_ae(styled[unpaired])
        fusion = fusion_loss(heads.z_s2s(sources[paired]), z_plain, z_styled)

        optimiser.zero_grad()
        (generation + fusion + scatter_loss(z_styled)).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        done = step / len(steps)
        rate = min((step + 1) / (_WARM_UP * len(steps)), 1 - done)
        optimiser.param_groups[0]["lr"] = recipe.learning_rate * rate
        optimiser.step()

        losses.append(generation.item())
        recent = losses[-_SAVE_EVERY:]
        bar.set_postfix(loss=f"{sum(recent) / len(recent):.3f}", refresh=False)
        if len(losses) % _SAVE_EVERY == 0 or len(losses) == len(steps):
            state = {"weights": weights, "optimiser": optimiser.state_dict()}
            torch.save({"run": run, "losses": losses, **state}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
    network.save(out)
    return losses


def _plan(data: list[EncodedVoice], recipe: Recipe) -> list[tuple[EncodedVoice, list[int]]]:
    """Each step's voice and pairs."""
    rng, size = random.Random(recipe.seed), recipe.pairs_per_step
    steps = []
    for _ in range(math.ceil(recipe.epochs)):
        epoch = []
        for voice in data:
            order = rng.sample(range(len(voice.plain)), len(voice.plain))
            epoch += [(voice, order[at : at + size]) for at in range(0, len(order), size)]
        steps += rng.sample(epoch, len(epoch))
    return steps[: math.ceil(recipe.epochs * len(epoch))]
