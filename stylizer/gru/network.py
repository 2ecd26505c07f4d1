"""Two stacked-GRU encoders and their shared decoder.

Texts are `padded` rows of ids, [n, T], and stay on the CPU. Latents are [n, l].
"""

from pathlib import Path
from typing import NamedTuple, Self

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence, pack_padded_sequence

from stylizer.gru.vocabulary import END, PAD
from stylizer.models.device import best_device

LAYERS = 2


class Packed(NamedTuple):
    """Texts without their padding, a time step after another."""

    inputs: PackedSequence  # Embedded.
    targets: Tensor
    rows: Tensor  # The text that each token belongs to.
    lengths: Tensor


class Stack(nn.Module):
    """What a dialogue network and a style classifier share."""

    def __init__(self, words: int, units: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, units)

    @classmethod
    def fresh(cls, words: int, units: int) -> Self:
        """From torch's own start, z can saturate before the decoder has learnt to read it."""
        stack = cls(words, units).to(best_device())
        for name, value in stack.named_parameters():
            if "h_l" in name and "weight" in name:
                for gate in value.data.chunk(3):
                    nn.init.orthogonal_(gate)
            elif "bias_hh" in name:  # Update gates start out keeping the state.
                nn.init.constant_(value[units : 2 * units], 1)
        return stack

    @classmethod
    def load(cls, file: Path) -> Self:
        weights = load_file(file)
        stack = cls(*weights["embedding.weight"].shape)
        stack.load_state_dict(weights)
        return stack.to(best_device())

    def save(self, file: Path) -> None:
        weights = {name: value.cpu().clone() for name, value in self.state_dict().items()}
        save_file(weights, file.with_suffix(".part"))
        file.with_suffix(".part").replace(file)

    @property
    def device(self) -> torch.device:
        return self.embedding.weight.device

    def encode(self, encoder: nn.GRU, texts: Tensor) -> Tensor:
        """The top layer's last state."""
        return encoder(self.pack(texts, texts).inputs)[1][-1]

    def pack(self, inputs: Tensor, targets: Tensor) -> Packed:
        lengths = (targets != PAD).sum(1)
        rows = torch.arange(len(targets))[:, None].expand_as(targets)
        fields = torch.stack([inputs, targets, rows], -1)
        packed = pack_padded_sequence(fields, lengths, batch_first=True, enforce_sorted=False)
        packed = packed.to(self.device)  # type: ignore[arg-type]
        ids, wanted, owners = packed.data.unbind(1)
        embedded = packed._replace(data=self.embedding(ids))
        return Packed(embedded, wanted, owners, lengths.to(self.device))


class Network(Stack):
    def __init__(self, words: int, units: int) -> None:
        super().__init__(words, units)
        self.s2s, self.ae, self.decoder = (nn.GRU(units, units, LAYERS) for _ in range(3))
        self.out = nn.Linear(units, words)  # FewGuide's W_AE.
        # FewGuide's W_S2S, as its halves for the decoder's state and for z_S2S(x).
        self.guided_state, self.guided_context = nn.Linear(units, words), nn.Linear(units, words)

    def z_s2s(self, contexts: Tensor) -> Tensor:
        return self.encode(self.s2s, contexts)

    def z_ae(self, sentences: Tensor) -> Tensor:
        return self.encode(self.ae, sentences)

    def start(self, z: Tensor) -> Tensor:
        """The decoder's first state, [LAYERS, n, l]."""
        return z.repeat(LAYERS, 1, 1)

    def step(self, state: Tensor, tokens: Tensor) -> Tensor:
        """FewGuide Eq. 1 and 3. The result's last layer is what `logits` reads."""
        return self.decoder(self.embedding(tokens)[None], state)[1]

    def logits(self, states: Tensor, context_logits: Tensor | None = None) -> Tensor:
        """FewGuide Eq. 4, or Eq. 2 given `guided_context` of z_S2S(x)."""
        if context_logits is None:
            return self.out(states)
        return self.guided_state(states) + context_logits

    def losses(self, z: Tensor, texts: Tensor, z_context: Tensor | None = None) -> Tensor:
        """-log p(text | z) / |text| for each row. `z_context` makes z FewGuide's guidance."""
        packed = self.pack(nn.functional.pad(texts[:, :-1], (1, 0), value=END), texts)
        states = self.decoder(packed.inputs, self.start(z))[0].data
        bias = None
        if z_context is not None:
            bias = self.guided_context(z_context).index_select(0, packed.rows)
        logits = self.logits(states, bias)
        each = nn.functional.cross_entropy(logits, packed.targets, reduction="none")
        return z.new_zeros(len(z)).index_add(0, packed.rows, each) / packed.lengths


class Classifier(Stack):
    """StyleFusion's neural style classifier."""

    def __init__(self, words: int, units: int) -> None:
        super().__init__(words, units)
        self.encoder, self.out = nn.GRU(units, units, LAYERS), nn.Linear(units, 1)

    def forward(self, texts: Tensor) -> Tensor:
        """The log-odds of the style, [n]."""
        return self.out(self.encode(self.encoder, texts))[:, 0]
