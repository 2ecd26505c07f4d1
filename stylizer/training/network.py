"""The restyling model in torch: the backbone, its LoRA adapter and the heads."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import peft
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from stylizer.models import prompt
from stylizer.models.hub import BACKBONE
from stylizer.models.latent import Heads
from stylizer.training.backbone import Backbone, Scored, Tree
from stylizer.training.loop import is_leader

Piece = str | Tensor  # Text, or one soft token.
_CRITIC_WIDTH = 128


class Row(NamedTuple):
    """An input, and the replies to be read after it."""

    pieces: list[Piece]
    targets: list[tuple[str, float]]  # Each with the weight of its generation loss.
    sees_persona: bool = True


class Reading(NamedTuple):
    losses: Tensor  # Of each row: the weighted sum of its targets' mean -log p.
    signs: list[Tensor]  # Of each target in order, [tokens, 4].


class Network(Backbone):
    def __init__(self, rank: int, heads: dict[str, Tensor]) -> None:
        super().__init__(BACKBONE, rank)
        self.latent = nn.ParameterDict(heads)
        self.heads: Heads[Tensor] = Heads(dict(self.latent.items()))

    @classmethod
    def fresh(cls, rank: int, latent_size: int, vectors: Tensor) -> "Network":
        """`vectors`, [n, encoder width], start both latent heads at their principal axes."""
        hidden = 576
        axes = torch.linalg.eigh(vectors.T.cov()).eigenvectors[:, -latent_size:] * latent_size**0.5
        heads = {"radius": 0.15 * torch.randn(hidden)}
        for name in ("s2s", "ae"):
            heads |= {f"{name}_weight": axes.clone(), f"{name}_bias": -vectors.mean(0) @ axes}
        for name, rows, columns, scale in (
            ("z_token", latent_size, hidden, 0.004),
            ("ae_token", latent_size, hidden, 0.008),
            ("critic_hidden", hidden, _CRITIC_WIDTH, 0.02),
            ("critic_out", _CRITIC_WIDTH, 4, 0.01),
        ):
            heads[f"{name}_weight"] = scale * torch.randn(rows, columns)
            heads[f"{name}_bias"] = scale * 10 * torch.randn(columns)
        return cls(rank, heads)

    @classmethod
    def load(cls, folder: Path) -> "Network":
        adapter = load_file(folder / "adapter.safetensors")
        rank = min(next(iter(adapter.values())).shape)
        network = cls(rank, load_file(folder / "heads.safetensors"))
        peft.set_peft_model_state_dict(network.lm, adapter)
        return network

    def read(self, persona: Sequence[Piece], rows: Sequence[Row]) -> Reading:
        """One pass over a tree: the persona, then each row's pieces, then each of its targets."""
        tree = Tree()
        top = tree.grow(-1, self._inputs(persona))[-1]
        routes, scored = [], []
        for number, row in enumerate(rows):
            root = tree.grow(top if row.sees_persona else -1, self._inputs(row.pieces))[-1]
            for text, weight in row.targets:
                ids = self.tokenizer.encode(prompt.reply_text(text)).ids
                routes.append(tree.grow(root, ids))
                steps = zip([root, *routes[-1]], ids, strict=False) if weight else ()
                scored += [Scored(node, token, weight / len(ids), number) for node, token in steps]

        losses, states = self.run(tree, scored, len(rows))
        signs = self.heads.signs(states)
        return Reading(losses, [signs[route] for route in routes])

    def save(self, folder: Path) -> None:
        if is_leader():
            heads = {name: value.detach().contiguous() for name, value in self.latent.items()}
            save_file(heads, folder / "heads.safetensors")
        self.save_adapter(folder / "adapter.safetensors")

    def _inputs(self, pieces: Sequence[Piece]) -> list[int | Tensor]:
        return [
            each
            for piece in pieces
            for each in (self.tokenizer.encode(piece).ids if isinstance(piece, str) else [piece])
        ]
