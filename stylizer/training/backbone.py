"""A pretrained decoder with a LoRA adapter, which reads a tree of texts in one pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import peft
import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AttentionInterface, AutoModelForCausalLM

from stylizer.models.device import best_device, has_fast_bfloat16
from stylizer.models.hub import HubModel
from stylizer.training.loop import is_leader, wait_for_leader


class Scored(NamedTuple):
    """A token that the model should predict."""

    node: int  # The one before it.
    token: int
    weight: float
    row: int = 0  # The loss that it counts toward.


class Backbone(nn.Module):
    def __init__(self, model: HubModel, rank: int) -> None:
        super().__init__()
        model.file("config.json")
        folder = model.file("model.safetensors").parent
        self.tokenizer = Tokenizer.from_file(str(model.file("tokenizer.json")))
        self.tokenizer.encode_special_tokens = True
        self._device = best_device()
        self._half = has_fast_bfloat16(self._device)
        dtype = torch.bfloat16 if self._half else torch.float32
        AttentionInterface.register("tree", _attend)
        self.lm = AutoModelForCausalLM.from_pretrained(
            folder, dtype=dtype, attn_implementation="tree"
        )
        # Alpha equals the rank, so merging the adapter is a plain W + BA.
        config = peft.LoraConfig(r=rank, lora_alpha=rank, target_modules=r".*layers.*_proj")
        peft.inject_adapter_in_model(config, self.lm)
        for module in self.lm.modules():
            module.cast_input_dtype_enabled = False  # Autocast does that, with fewer copies.
        for parameter in self.lm.parameters():
            if parameter.requires_grad:
                parameter.data = parameter.data.float()
        self.lm.to(self._device)

    def run(self, tree: "Tree", scored: Sequence[Scored], rows: int) -> tuple[Tensor, Tensor]:
        """Each row's weighted sum of -log p, and each node's last state. Both are on the CPU."""
        losses = torch.zeros(rows)
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._half):
            states = self.lm.model(**tree.feed(self.lm.model.embed_tokens), use_cache=False)[0][0]
        if scored:
            nodes, wanted, weights, numbers = map(torch.tensor, zip(*scored, strict=True))
            each = nn.functional.cross_entropy(
                self.lm.lm_head(states[nodes]), wanted.to(self._device), reduction="none"
            )
            losses = losses.index_add(0, numbers, each.cpu() * weights)
        return losses, states.float().cpu()

    def trainable(self) -> dict[str, Tensor]:
        return {name: value for name, value in self.named_parameters() if value.requires_grad}

    def save_adapter(self, file: Path) -> None:
        if is_leader():
            adapter = peft.get_peft_model_state_dict(self.lm, save_embedding_layers=False)
            save_file({name: value.half() for name, value in adapter.items()}, file)
        wait_for_leader()


def _attend(
    _: nn.Module, query: Tensor, key: Tensor, value: Tensor, bias: Tensor, **__: object
) -> tuple[Tensor, None]:
    """Plain attention, for a batch of one. On a CPU it is twice as fast as torch's fused kind."""
    key, value = (x[0].repeat_interleave(query.shape[1] // x.shape[1], 0) for x in (key, value))
    scores = torch.baddbmm(bias[0], query[0], key.mT, alpha=query.shape[-1] ** -0.5)
    return (scores.softmax(-1) @ value).transpose(0, 1)[None], None


class Tree:
    """Tokens that each see their ancestors alone. What two branches share is held once."""

    def __init__(self) -> None:
        self._inputs: list[int | Tensor] = []
        self._parents: list[int] = []
        self._children: dict[tuple[int, int | Tensor], int] = {}

    def grow(self, node: int, inputs: Sequence[int | Tensor]) -> list[int]:
        """The nodes of `inputs` below `node`, where -1 stands above every root."""
        route = []
        for each in inputs:
            child = self._children.setdefault((node, each), len(self._inputs))
            if child == len(self._inputs):
                self._inputs.append(each)
                self._parents.append(node)
            route.append(node := child)
        return route

    def feed(self, table: nn.Embedding) -> dict[str, Tensor]:
        visible = torch.eye(len(self._inputs), dtype=torch.bool).numpy()
        for node, parent in enumerate(self._parents):
            if parent >= 0:
                visible[node] |= visible[parent]
        ids = [each if isinstance(each, int) else 0 for each in self._inputs]
        embeddings = table(torch.tensor(ids, device=table.weight.device))
        for node, each in enumerate(self._inputs):
            if not isinstance(each, int):
                embeddings[node] = each.to(embeddings)
        mask = torch.from_numpy(visible).to(embeddings.device)
        return {
            "inputs_embeds": embeddings[None],
            "attention_mask": torch.where(mask, 0, -1e9).to(embeddings)[None, None],
            "position_ids": mask.sum(1)[None] - 1,
        }
