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
_CACHED_TOKENS = 256  # Whose logits a CPU's cache can hold.


class Packed(NamedTuple):
    """Texts without their padding, a time step after another."""

    inputs: PackedSequence  # Embedded.
    targets: Tensor
    rows: Tensor  # The text that each token belongs to.
    lengths: Tensor
    ends: Tensor  # Where each text's last token is.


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
        packed = self.pack(texts, texts)
        start = torch.zeros(len(texts), encoder.hidden_size, device=self.device)
        return top_states(encoder, packed.inputs, start)[packed.ends]

    def pack(self, inputs: Tensor, targets: Tensor) -> Packed:
        lengths = (targets != PAD).sum(1)
        rows = torch.arange(len(targets))[:, None].expand_as(targets)
        fields = torch.stack([inputs, targets, rows], -1)
        packed = pack_padded_sequence(fields, lengths, batch_first=True, enforce_sorted=False)
        assert packed.unsorted_indices is not None
        starts = packed.batch_sizes.cumsum(0) - packed.batch_sizes
        ends = (starts[lengths - 1] + packed.unsorted_indices).to(self.device)
        packed = packed.to(self.device)  # type: ignore[arg-type]
        ids, wanted, owners = packed.data.unbind(1)
        embedded = packed._replace(data=self.embedding(ids))
        return Packed(embedded, wanted, owners, lengths.to(self.device), ends)


def top_states(gru: nn.GRU, inputs: PackedSequence, start: Tensor) -> Tensor:
    """The top layer's state after each token. Every layer begins at `start`."""
    if start.is_cuda:
        return gru(inputs, start.repeat(LAYERS, 1, 1))[0].data
    # The same sums. On a CPU, torch's own backward pass over packed texts is quadratic in length.
    states, units = inputs.data, gru.hidden_size
    for input_weight, weight, input_bias, bias in gru.all_weights:
        state, found = start[inputs.sorted_indices], []
        given = nn.functional.linear(states, input_weight, input_bias).float()
        for step in given.split(inputs.batch_sizes.tolist()):
            state = state[: len(step)] if len(step) < len(state) else state
            gates, new = step.split([2 * units, units], 1)
            own_gates, own_new = nn.functional.linear(state, weight, bias).split(
                [2 * units, units], 1
            )
            reset, keep = (gates + own_gates).sigmoid().chunk(2, 1)
            found.append(state := torch.lerp((new + reset * own_new).tanh(), state, keep))
        states = torch.cat(found)
    return states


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
        states = top_states(self.decoder, packed.inputs, z)
        biases = None if z_context is None else self.guided_context(z_context)
        size, each = len(states) if z.is_cuda else _CACHED_TOKENS, []
        for own, wanted, rows in zip(
            *(x.split(size) for x in (states, packed.targets, packed.rows)), strict=True
        ):
            logits = self.logits(own, None if biases is None else biases.index_select(0, rows))
            each.append(nn.functional.cross_entropy(logits, wanted, reduction="none"))
        return z.new_zeros(len(z)).index_add(0, packed.rows, torch.cat(each)) / packed.lengths


class Classifier(Stack):
    """StyleFusion's neural style classifier."""

    def __init__(self, words: int, units: int) -> None:
        super().__init__(words, units)
        self.encoder, self.out = nn.GRU(units, units, LAYERS), nn.Linear(units, 1)

    def forward(self, texts: Tensor) -> Tensor:
        """The log-odds of the style, [n]."""
        return self.out(self.encode(self.encoder, texts))[:, 0]
