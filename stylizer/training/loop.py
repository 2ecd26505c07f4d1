"""The optimiser's loop. A run that was stopped goes on from its checkpoint.

Under `torchrun` each process takes its own batch, and their gradients are averaged.
"""

import hashlib
import os
import random
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, distributed
from tqdm import tqdm

from stylizer.errors import StylizerError

Step = Callable[[random.Random], Tensor]  # Gives one batch's loss.

_SAVE_SECONDS = 120
_SHOWN = 50  # The last losses, whose mean the progress bar gives.
_WARM_UP = 0.03


def is_leader() -> bool:
    """Whether this is the process that writes files."""
    return os.environ.get("RANK", "0") == "0"


def process_count() -> int:
    """More than one under `torchrun`."""
    return int(os.environ.get("WORLD_SIZE", 1))


def optimise(
    weights: Mapping[str, Tensor],
    steps: Sequence[Step],
    rate: float,
    checkpoint: Path,
    run: object,
    *,
    decay: bool = True,
) -> list[float]:
    """Each step's loss. `run` is whatever decides the result: it seeds and names the checkpoint.

    The rate warms up. With `decay` it then falls to zero.
    """
    rank, processes = int(os.environ.get("RANK", 0)), process_count()
    if processes > 1 and not distributed.is_initialized():
        distributed.init_process_group()
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0, fused=True)
    name = hashlib.sha256(repr(run).encode()).hexdigest()
    losses: list[float] = []
    if checkpoint.exists():
        saved = torch.load(checkpoint, "cpu", weights_only=True)
        if saved["run"] != name:
            raise StylizerError(f"{checkpoint} is of a run with other data or another recipe.")
        for key, value in saved["weights"].items():
            weights[key].data.copy_(value)
        optimiser.load_state_dict(saved["optimiser"])
        losses = saved["losses"]

    bar = tqdm(
        desc=checkpoint.stem,
        total=len(steps),
        initial=len(losses),
        mininterval=0.1 if sys.stderr.isatty() else 30,
        disable=not is_leader(),
    )
    saved_at = time.monotonic()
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
        share = min((first + 1) / (_WARM_UP * len(steps)), 1 - decay * first / len(steps))
        optimiser.param_groups[0]["lr"] = rate * share
        optimiser.step()

        losses += [loss.item()] * min(processes, len(steps) - first)
        recent = losses[-_SHOWN:]
        bar.set_postfix(loss=f"{sum(recent) / len(recent):.3f}", refresh=False)
        bar.update(len(losses) - first)
        due = time.monotonic() - saved_at > _SAVE_SECONDS or len(losses) == len(steps)
        if is_leader() and due:
            state = {"weights": dict(weights), "optimiser": optimiser.state_dict()}
            torch.save({"run": name, "losses": losses, **state}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            saved_at = time.monotonic()
    bar.close()
    return losses


def wait_for_leader() -> None:
    if distributed.is_initialized():
        distributed.barrier()


def _average(tensors: list[Tensor]) -> None:
    for kind in sorted({tensor.device.type for tensor in tensors}):
        own = [tensor for tensor in tensors if tensor.device.type == kind]
        flat = torch.cat([tensor.flatten() for tensor in own])
        distributed.all_reduce(flat)
        for tensor, part in zip(own, flat.split([t.numel() for t in own]), strict=True):
            tensor.copy_(part.view_as(tensor) / distributed.get_world_size())
