"""Where torch computes."""

import os

import torch


def best_device() -> torch.device:
    """A GPU if there is one: under `torchrun`, this process's own."""
    if not torch.cuda.is_available():
        return torch.device("cpu")
    torch.cuda.set_device(int(os.environ.get("LOCAL_RANK", 0)) % torch.cuda.device_count())
    torch.set_float32_matmul_precision("high")
    return torch.device("cuda", torch.cuda.current_device())
