"""The optimiser's loop. A run that was stopped goes on from its checkpoint.

Under `torchrun` each process takes its own batch, and their gradients are averaged.
"""

import hashlib
import os
import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, distributed
from tqdm import tqdm

from stylizer.errors import StylizerError

Step = Callable[[random.Random], Tensor]  # Gives one batch's loss.

_SAVE_EVERY = 50
_WARM_UP = 0.03


def is_leader() -> bool:
    """Whether this is the process that writes files."""
    return os.environ.get("RANK", "0") == "0"


def optimise(
    weights: Mapping[str, Tensor], steps: Sequence[Step], rate: float, checkpoint: Path, run: object
) -> list[float]:
    """Each step's loss. `run` is whatever decides the result: it seeds and names the checkpoint."""
    rank, processes = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    if processes > 1 and not distributed.is_initialized():
        distributed.init_process_group("gloo")
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0, fused=True)
    name = hashlib.sha256(repr(run).encode()).hexdigest()
    losses: list[float] = []
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        if saved["run"] != name:
            raise StylizerError(f"{checkpoint} is of a run with other data or another recipe.")
        for key, value in saved["weights"].items():
            weights[key].data.copy_(value)
        optimiser.load_state_dict(saved["optimiser"])
        losses = saved["losses"]

    bar = tqdm(None, "Training", len(steps), initial=len(losses), disable=not is_leader())
    for first in range(len(losses), len(steps), processes):
        at = min(first + rank, len(steps) - 1)
        rng = random.Random(f"{name} {at}")
        torch.manual_seed(rng.getrandbits(32))
        for weight in weights.values():
            weight.grad = torch.zeros_like(weight)
        loss = steps[at](rng)
        loss.backward()
        if processes > 1:
            _average([loss.data, *(w.grad for w in weights.values() if w.grad is not None)])
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        share = min((first + 1) / (_WARM_UP * len(steps)), 1 - first / len(steps))
        optimiser.param_groups[0]["lr"] = rate * share
        optimiser.step()

        losses += [loss.item()] * min(processes, len(steps) - first)
        recent = losses[-_SAVE_EVERY:]
        bar.set_postfix(loss=f"{sum(recent) / len(recent):.3f}", refresh=False)
        bar.update(len(losses) - first)
        if is_leader() and (len(losses) % _SAVE_EVERY < processes or len(losses) == len(steps)):
            state = {"weights": dict(weights), "optimiser": optimiser.state_dict()}
            torch.save({"run": name, "losses": losses, **state}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
    bar.close()
    return losses


def wait_for_leader() -> None:
    if distributed.is_initialized():
        distributed.barrier()


def _average(tensors: list[Tensor]) -> None:
    flat = torch.cat([tensor.flatten() for tensor in tensors])
    distributed.all_reduce(flat)
    for tensor, part in zip(tensors, flat.split([t.numel() for t in tensors]), strict=True):
        tensor.copy_(part.view_as(tensor) / distributed.get_world_size())
