"""Goes on from the adapter stage with replies that readers have marked.

FewGuide's reweighting comes first, with the excellent replies as its trusted samples. Then the
critic learns the marks, while the model learns to write the replies that were marked best.
"""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus

from stylizer.methods.conditioning import at_radius
from stylizer.models import prompt
from stylizer.models.critic import Verdict
from stylizer.models.encoder import Encoder
from stylizer.models.latent import FULL_RADIUS
from stylizer.training import losses
from stylizer.training.adapter import batches
from stylizer.training.labels import Judged, Marked
from stylizer.training.loop import optimise
from stylizer.training.losses import Term
from stylizer.training.network import Network, Row
from stylizer.training.recipe import Recipe
from stylizer.training.rows import EncodedVoice, Rows, word_counts
from stylizer.training.voices import Voice
from stylizer.voice.profile import sample_of, telling_lines

_DISTILLED = 0.15  # The weight of writing an excellent reply, beside that of judging it.
_LINES_KEPT = 24
_REHEARSED = 1  # Voiced pairs in each step, so that the methods are not forgotten.
_PLAIN_SHARE = 0.25  # Of drafts that are also shown as their own reply.


def train_critic(
    voices: list[Voice],
    judged: list[tuple[Voice, list[Judged]]],
    recipe: Recipe,
    encoder: Encoder,
    start: Path,
    out: Path,
) -> list[float]:
    """Reads the weights in `start`, writes new ones to `out`, and returns each step's loss."""
    network, rng = Network.load(start), random.Random(recipe.seed)
    rows, weights = Rows(network.heads, recipe, word_counts(voices)), network.trainable()

    def step(data: EncodedVoice, drafts: list[Judged], rng: random.Random) -> Tensor:
        drafts = [_with_plain(d) if rng.random() < _PLAIN_SHARE else d for d in drafts]
        pairs = rng.sample(range(len(data.voice.pairs)), _REHEARSED) if data.voice.pairs else []
        reading = network.read(
            data.persona(rng), [*_rows(rows, data, drafts, rng), *rows.voiced(data, pairs, rng)]
        )
        marks = [reply for draft in drafts for reply in draft.replies]
        judging = torch.stack([*map(critic_loss, reading.signs, marks)])
        return judging.mean() + reading.losses.mean()

    def reweighted(data: EncodedVoice, drafts: list[Judged], rng: random.Random) -> Tensor:
        persona, seed = data.persona(rng), rng.getrandbits(32)
        pairs = rng.sample(range(len(data.voice.pairs)), min(len(data.voice.pairs), 8))

        def each_loss() -> Tensor:
            torch.manual_seed(seed)
            return network.read(persona, [*rows.voiced(data, pairs, random.Random(seed))]).losses

        trusted = network.read(persona, _rows(rows, data, drafts, rng)).losses.sum()
        return losses.meta_weights([*weights.values()], each_loss, trusted) @ each_loss()

    sized = [
        ((EncodedVoice(_shortened(voice), encoder), drafts), len(drafts))
        for voice, drafts in judged
    ]
    planned = [
        (data, [drafts[index] for index in indices])
        for (data, drafts), indices in batches(
            sized, recipe.drafts_per_step, recipe.critic_epochs, rng
        )
    ]
    trusted = [
        (data, drafts)
        for data, drafts in planned
        if data.voice.pairs and any(_is_excellent(r) for draft in drafts for r in draft.replies)
    ]
    steps = [partial(reweighted, *each) for each in trusted[: recipe.reweighted_steps]]
    steps += [partial(step, *each) for each in planned]
    rate = recipe.critic_learning_rate
    found = optimise(weights, steps, rate, out / "critic.pt", (recipe, judged))
    network.save(out)
    return found


def critic_loss(signs: Tensor, marked: Marked) -> Tensor:
    """-log of the chance that the verdict gives to the reader's marks."""
    verdict = Verdict.of(signs, torch)
    events = (
        (verdict.fault, not marked.sense),
        (verdict.harm, not marked.meaning),
        (verdict.touch, marked.voice > 0),
    )
    vivid = softplus(-verdict.vivid if marked.voice == 2 else verdict.vivid)
    return vivid + sum(-torch.log(1e-5 - torch.expm1(-h)) if seen else h for h, seen in events)


def _rows(rows: Rows, data: EncodedVoice, drafts: list[Judged], rng: random.Random) -> list[Row]:
    """Conditioned as serving does it, by either method."""
    heads, examples = rows.heads, data.voice.examples
    vectors = data.vectors([draft.plain for draft in drafts])
    z_examples = heads.z_ae(data.styled[-len(examples) :]).detach()
    nearest = torch.cdist(heads.z_ae(vectors), z_examples).argmin(1).tolist()
    found = []
    for draft, z_source, at in zip(drafts, heads.z_s2s(vectors).detach(), nearest, strict=True):
        share = _DISTILLED / max(1, sum(map(_is_excellent, draft.replies)))
        targets = [(reply.text, share * _is_excellent(reply)) for reply in draft.replies]
        if rng.random() < rows.recipe.fewguide_share:
            z, guide = losses.generation(z_source, "").z, (examples[at], z_examples[at])
        else:
            radius = rng.uniform(0.4, 1) * FULL_RADIUS
            moved = at_radius(z_source.numpy(), (z_examples[at] - z_source).numpy(), radius)
            z, guide = torch.from_numpy(moved), None
        task = prompt.task_text("", draft.plain)
        found.append(rows.decoded(task, Term(z, targets), z_source, guide))
    return found


def _shortened(voice: Voice) -> Voice:
    """Of a whole corpus, serving shows the model only its most telling lines."""
    return replace(voice, examples=telling_lines(sample_of(voice.examples))[:_LINES_KEPT])


def _with_plain(draft: Judged) -> Judged:
    return Judged(draft.plain, [*draft.replies, Marked(draft.plain, 1, 1, 0)])


def _is_excellent(reply: Marked) -> bool:
    return reply[1:] == (1, 1, 2)
