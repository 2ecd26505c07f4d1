"""The papers' training objectives, free of any backbone. Batches of latents are [n, l].

A term that needs the decoder is returned as a `Term`, for the backbone to batch as suits it.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from stylizer.models.latent import NOISE

OOV = "…"  # Stands for a masked word.
_SEARCHED = 1024  # Responses at a time, as all their distances would not fit in memory.
_PROBE = 0.05  # The length of reweighting's trial step.


class Term(NamedTuple):
    """The sum over its targets of weight * -log p(target | z) / |target|.

    It is of one sentence, or of a batch of them with a weight for each.
    """

    z: Tensor
    targets: list[tuple[Any, Any]]


def _distances(a: Tensor, b: Tensor) -> Tensor:
    """Euclidean distances over sqrt(l), [len(a), len(b)]."""
    return torch.cdist(a, b) / a.shape[1] ** 0.5


def d_conv(contexts: Tensor, responses: Tensor) -> Tensor:
    """StyleFusion Eq. 1."""
    return _distances(contexts, responses).diagonal().mean()


def d_style(contexts: Tensor, styled: Tensor) -> Tensor:
    """StyleFusion Eq. 2 and 3."""
    distances = _distances(contexts, styled)
    return (distances.amin(0).mean() + distances.amin(1).mean()) / 2


def d_spread_out(*batches: Tensor) -> Tensor:
    """StyleFusion Eq. 4 and 5."""
    others = [_distances(z, z) + z.new_full([len(z)], torch.inf).diag() for z in batches]
    return torch.stack([distances.amin(1).mean() for distances in others]).min()


def fuse_conv(contexts: Tensor, responses: Tensor) -> Tensor:
    """StyleFusion Eq. 6, where there is no style to spread out."""
    return d_conv(contexts, responses) - d_spread_out(contexts, responses)


def fusion_loss(contexts: Tensor, responses: Tensor, styled: Tensor) -> Tensor:
    """StyleFusion Eq. 6 plus Eq. 7."""
    spread = d_spread_out(contexts, responses, styled)
    return d_conv(contexts, responses) - spread + d_style(contexts, styled) - spread


def interpolate(start: Tensor, end: Tensor, u: float | Tensor) -> Tensor:
    """StyleFusion Eq. 8 and 10."""
    return (1 - u) * start + u * end + NOISE * torch.randn_like(start)


def smooth_conv(z_response: Tensor, z_context: Tensor, response: object, u: float | Tensor) -> Term:
    """StyleFusion Eq. 9. At u = 1 it is the first term of Eq. 12."""
    return Term(interpolate(z_response, z_context, u), [(response, 1.0)])


def smooth_style(
    z_plain: Tensor, z_styled: Tensor, plain: object, styled: object, u: float | Tensor
) -> Term:
    """StyleFusion Eq. 11."""
    return Term(interpolate(z_plain, z_styled, u), [(plain, 1 - u), (styled, u)])


def mask_rare(words: Sequence[str], counts: Mapping[str, int], rng: random.Random) -> list[str]:
    """StyleFusion's augmentation: a word is masked with a chance inverse to its count."""
    return [OOV if rng.random() * counts.get(word, 1) < 0.5 else word for word in words]


def guidance_of(responses: Tensor, barred: Tensor | None = None) -> Tensor:
    """FewGuide's triples: the index of each response's nearest other response in z_AE."""
    lengths, nearest = responses.square().sum(1), []
    if barred is not None:  # These guide no other.
        lengths = lengths.masked_fill(barred, torch.inf)
    for start in range(0, len(responses), _SEARCHED):
        far = torch.addmm(lengths, responses[start : start + _SEARCHED], responses.T, alpha=-2)
        far.diagonal(start).fill_(torch.inf)
        nearest.append(far.argmin(1))
    return torch.cat(nearest)


def generation(z_context: Tensor, response: object) -> Term:
    """FewGuide's L_S2S, for a decoder that also holds the guidance. The noise is its sigma."""
    return Term(z_context + NOISE * torch.randn_like(z_context), [(response, 1.0)])


def reconstruction(z_sentence: Tensor, sentence: object, weight: float = 1.0) -> Term:
    """FewGuide Eq. 5 for the response and Eq. 8 for the guidance."""
    return Term(z_sentence, [(sentence, weight)])


def scatter_loss(responses: Tensor) -> Tensor:
    """FewGuide's L_scatter, over sqrt(l) to be on the scale of the other terms."""
    n = len(responses)
    return -_distances(responses, responses).sum() / (n * n - n)


def meta_weights(
    parameters: Sequence[Tensor], losses: Callable[[], Tensor], trusted_loss: Tensor
) -> Tensor:
    """FewGuide's reweighting, read as Ren et al. 2018. The weights sum to one, or are all zero.

    A sample counts by how well its gradient agrees with that of the trusted samples. That product
    is the fall in its loss along their gradient, so two forward passes give it for a whole batch.
    `losses` must give the same [n] losses whenever the parameters are the same.
    """
    gradients = torch.autograd.grad(trusted_loss, parameters, materialize_grads=True)
    step = _PROBE / torch.nn.utils.get_total_norm(gradients).clamp(min=1e-12)
    with torch.no_grad():
        saved, before = [each.clone() for each in parameters], losses()
        for parameter, gradient in zip(parameters, gradients, strict=True):
            parameter -= step * gradient
        agreement = (before - losses()).clamp(min=0)
        for parameter, value in zip(parameters, saved, strict=True):
            parameter.copy_(value)
    return agreement / agreement.sum().clamp(min=1e-12)
