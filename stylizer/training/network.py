"""The restyling model in torch: the backbone, its LoRA adapter and the latent heads."""

from pathlib import Path

import peft
import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForCausalLM

from stylizer.models import prompt
from stylizer.models.hub import BACKBONE
from stylizer.models.latent import LatentHeads
from stylizer.training.recipe import Recipe
from stylizer.training.rows import Row

_UNSCORED = -100


class Network(nn.Module):
    def __init__(self, recipe: Recipe, vectors: Tensor) -> None:
        """`vectors`, [n, encoder width], start both latent heads at their principal axes."""
        super().__init__()
        BACKBONE.file("config.json")
        folder = BACKBONE.file("model.safetensors").parent
        self.tokenizer = Tokenizer.from_file(str(BACKBONE.file("tokenizer.json")))
        self.lm = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        # Alpha equals the rank, so merging the adapter is a plain W + BA.
        rank = recipe.lora_rank
        layers = r".*layers.*_proj"
        peft.inject_adapter_in_model(
            peft.LoraConfig(r=rank, lora_alpha=rank, target_modules=layers), self.lm
        )

        axes = torch.linalg.eigh(vectors.T.cov()).eigenvectors[:, -recipe.latent_size :]
        axes = axes * recipe.latent_size**0.5
        neutral = self._embed(self._ids(prompt.END))[0].detach()
        weights = {}
        for name in ("s2s", "ae"):
            weights[f"{name}_weight"] = axes.clone()
            weights[f"{name}_bias"] = -vectors.mean(0) @ axes
        for name in ("z_token", "guidance_token"):
            weights[f"{name}_weight"] = 0.003 * torch.randn(recipe.latent_size, len(neutral))
            weights[f"{name}_bias"] = neutral.clone()
        self.latent = nn.ParameterDict(weights)
        self.heads: LatentHeads[Tensor] = LatentHeads(dict(self.latent.items()))

    def generation_loss(self, examples: list[str], rows: list[Row]) -> Tensor:
        """Mean -log p of the targets. Each row sees the shared examples and itself alone."""
        prefix = self._embed(self._ids(prompt.persona_text(examples)))
        inputs, labels = [prefix], [_UNSCORED] * len(prefix)
        positions, blocks = list(range(len(prefix))), [0] * len(prefix)
        for block, row in enumerate(rows, 1):
            target = self._ids(row.target)
            before = self._embed(self._ids(row.guidance))
            after = self._embed(self._ids(row.task) + target[:-1])
            inputs.append(torch.cat([before, torch.stack(row.soft_tokens), after]))
            length = len(inputs[-1])
            labels += [_UNSCORED] * (length - len(target)) + target
            positions += range(len(prefix), len(prefix) + length)
            blocks += [block] * length

        of = torch.tensor(blocks)
        visible = ((of[:, None] == of) | (of == 0)).tril()
        states = self.lm.model(
            inputs_embeds=torch.cat(inputs)[None],
            attention_mask=visible[None, None],
            position_ids=torch.tensor([positions]),
            use_cache=False,
        ).last_hidden_state[0]
        wanted = torch.tensor(labels)
        scored = wanted != _UNSCORED
        return nn.functional.cross_entropy(self.lm.lm_head(states[scored]), wanted[scored])

    def trainable(self) -> dict[str, Tensor]:
        return {name: value for name, value in self.named_parameters() if value.requires_grad}

    def save(self, folder: Path) -> None:
        adapter = peft.get_peft_model_state_dict(self.lm, save_embedding_layers=False)
        save_file({k: v.half() for k, v in adapter.items()}, folder / "adapter.safetensors")
        heads = {name: value.detach().contiguous() for name, value in self.latent.items()}
        save_file(heads, folder / "heads.safetensors")

    def _ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text).ids

    def _embed(self, ids: list[int]) -> Tensor:
        return self.lm.model.embed_tokens(torch.tensor(ids, dtype=torch.long))
