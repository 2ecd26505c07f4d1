"""The papers' terms on latents, free of any backbone. Batches are [n, l]."""

import torch
from torch import Tensor

from stylizer.models.latent import NOISE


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
    others = [_distances(z, z).masked_fill(torch.eye(len(z)).bool(), torch.inf) for z in batches]
    return torch.stack([distances.amin(1).mean() for distances in others]).min()


def fusion_loss(contexts: Tensor, responses: Tensor, styled: Tensor) -> Tensor:
    """StyleFusion Eq. 6 plus Eq. 7."""
    spread = d_spread_out(contexts, responses, styled)
    return d_conv(contexts, responses) - spread + d_style(contexts, styled) - spread


def interpolate(start: Tensor, end: Tensor, u: float) -> Tensor:
    """StyleFusion Eq. 8 and 10."""
    return (1 - u) * start + u * end + NOISE * torch.randn_like(start)


def scatter_loss(responses: Tensor) -> Tensor:
    """FewGuide's L_scatter, over sqrt(l) to be on the scale of the other terms."""
    n = len(responses)
    return -_distances(responses, responses).sum() / (n * n - n)
