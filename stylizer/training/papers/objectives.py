"""Each system's loss on one batch, put together from the terms of training/losses.py."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from stylizer.gru.network import Network
from stylizer.gru.run import Run
from stylizer.gru.vocabulary import padded, split
from stylizer.training import losses
from stylizer.training.losses import Term
from stylizer.training.papers.data import Pairs


class Styled(NamedTuple):
    masked: Tensor  # What the encoder reads.
    whole: Tensor


class StyleCorpus:
    def __init__(self, run: Run, name: str) -> None:
        self._run, self._rows = run, [*map(split, run.sentences(name))]
        self._counts = Counter(token for row in self._rows for token in row)

    def batch(self, rng: random.Random) -> Styled:
        recipe, ids = self._run.recipe, self._run.vocabulary.ids
        rows = rng.sample(self._rows, min(recipe.batch, len(self._rows)))
        masked = [losses.mask_rare(row, self._counts, rng) for row in rows]
        return Styled(*(padded([*map(ids, each)], recipe.reply_tokens) for each in (masked, rows)))


def decoded(network: Network, terms: Sequence[Term]) -> Tensor:
    """The sum of the terms' means, in one pass of the decoder."""
    parts = [(z, texts, weight) for z, targets in terms for texts, weight in targets]
    each = network.losses(*(torch.cat([part[at] for part in parts]) for at in (0, 1)))
    shares = each[:, None].split([len(z) for z, _, _ in parts])
    return torch.stack([(s * part[2]).mean() for s, part in zip(shares, parts, strict=True)]).sum()


def s2s(network: Network, pairs: Pairs, _: Styled | None) -> Tensor:
    return network.losses(network.z_s2s(pairs.contexts), pairs.replies).mean()


def autoencoder(network: Network, pairs: Pairs, _: Styled | None) -> Tensor:
    """FewGuide's M, on contexts and responses."""
    texts = torch.cat([pairs.last_turns[::2], pairs.replies[1::2]])
    return network.losses(network.z_ae(texts), texts).mean()


def language_model(network: Network, _: Pairs, styled: Styled | None) -> Tensor:
    assert styled
    z = torch.zeros(len(styled.whole), network.decoder.hidden_size, device=network.device)
    return network.losses(z, styled.whole).mean()


def mtask(network: Network, pairs: Pairs, styled: Styled | None) -> Tensor:
    """S2S and an autoencoder that share the decoder, and nothing else."""
    terms = [
        Term(network.z_s2s(pairs.contexts), [(pairs.replies, 1)]),
        losses.reconstruction(network.z_ae(pairs.replies), pairs.replies),
    ]
    return decoded(network, terms + _style_reconstruction(network, styled))


def spacefusion(network: Network, pairs: Pairs, styled: Styled | None) -> Tensor:
    """MTask + L_conv. With no style it is also StyleFusion's first stage."""
    z_x, z_y = network.z_s2s(pairs.contexts), network.z_ae(pairs.replies)
    terms = _conversation(z_x, z_y, pairs) + _style_reconstruction(network, styled)
    return decoded(network, terms) + losses.fuse_conv(z_x, z_y)


def stylefusion(network: Network, pairs: Pairs, styled: Styled | None) -> Tensor:
    """Eq. 12."""
    assert styled
    plain = pairs.last_turns[: len(styled.whole)]
    texts = pairs.replies, plain, styled.masked[: len(plain)]
    z_x = network.z_s2s(pairs.contexts)
    z_y, z_plain, z_s = network.z_ae(torch.cat(texts)).split([*map(len, texts)])
    smooth = losses.smooth_style(z_plain, z_s, plain, styled.whole[: len(plain)], _uniform(z_s))
    terms = [*_conversation(z_x, z_y, pairs), smooth]
    return decoded(network, terms) + losses.fusion_loss(z_x, z_y, z_s)


@dataclass(frozen=True)
class Triples:
    """FewGuide's training samples."""

    contexts: Tensor
    guidance: Tensor
    replies: Tensor

    def batch(self, size: int) -> "Triples":
        rows = torch.randint(len(self.replies), [size])
        return Triples(self.contexts[rows], self.guidance[rows], self.replies[rows])

    def generation_losses(self, network: Network) -> Tensor:
        """L_S2S of each, with no noise."""
        z_r, z_x = network.z_ae(self.guidance), network.z_s2s(self.contexts)
        return network.losses(z_r, self.replies, z_x)


def fewguide(network: Network, batch: Triples, trusted: Triples | None) -> Tensor:
    """The letter's total loss. `trusted` samples reweight its generation term."""
    weights = sample_weights(network, batch, trusted) if trusted else 1 / len(batch.replies)
    z_y, z_r = network.z_ae(torch.cat([batch.replies, batch.guidance])).chunk(2)
    z_x = losses.generation(network.z_s2s(batch.contexts), batch.replies).z
    generated = (weights * network.losses(z_r, batch.replies, z_x)).sum()
    terms = [losses.reconstruction(z_y, batch.replies), losses.reconstruction(z_r, batch.guidance)]
    return generated + decoded(network, terms) + losses.scatter_loss(z_y)


@torch.autocast("cpu", enabled=False)  # The trial step is too short for bfloat16 to show.
def sample_weights(network: Network, batch: Triples, trusted: Triples) -> Tensor:
    """By the parameters that read the context, as a bad pair still has a well-formed reply."""
    parameters = [*network.s2s.parameters(), network.guided_context.weight]
    trusted_loss = trusted.generation_losses(network).mean()
    return losses.meta_weights(parameters, lambda: batch.generation_losses(network), trusted_loss)


def _conversation(z_x: Tensor, z_y: Tensor, pairs: Pairs) -> list[Term]:
    """The first term of Eq. 12, and Eq. 9."""
    smooth = losses.smooth_conv(z_y, z_x, pairs.replies, _uniform(z_x))
    return [Term(z_x, [(pairs.replies, 1)]), smooth]


def _style_reconstruction(network: Network, styled: Styled | None) -> list[Term]:
    return [losses.reconstruction(network.z_ae(styled.masked), styled.whole)] if styled else []


def _uniform(z: Tensor) -> Tensor:
    return torch.rand(len(z), 1, device=z.device)
