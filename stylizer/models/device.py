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


def has_fast_bfloat16(device: torch.device) -> bool:
    on_gpu = device.type == "cuda"
    return torch.cuda.is_bf16_supported() if on_gpu else torch.cpu._is_avx512_bf16_supported()
