"""Trains the scorecard on all the marked replies."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from tqdm import tqdm

from stylizer.models.encoder import Encoder
from stylizer.training.labels import Judged, Marked
from stylizer.training.voices import Voice
from stylizer.voice.phrasebook import REGISTERS
from stylizer.voice.profile import Profile
from stylizer.voice.scorecard import BUCKETS, OUTPUTS, cues, log_odds

_WIDTH = 32
_BATCH = 128
_EPOCHS = 3
_DROPPED = 0.15
_RATE = 0.02
_DAMPING = 1e-3  # Keeps a rare cue's first steps small.


class Sample(NamedTuple):
    cues: list[int]
    registers: list[float]
    marks: list[float]


def train_scorecard(judged: list[tuple[Voice, list[Judged]]], encoder: Encoder, out: Path) -> None:
    found = [
        sample
        for voice, drafts in tqdm(judged, "Mining profiles")
        for sample in samples(Profile.mine(voice.examples, encoder), drafts)
    ]
    weights = {name: value.detach().half() for name, value in fit(found).items()}
    save_file(weights, out / "scorecard.safetensors")


def samples(profile: Profile, drafts: Sequence[Judged]) -> list[Sample]:
    registers = [*profile.registers.values()]
    return [
        Sample(cues(plain, text, profile), registers, [meaning * sense, voice > 0, voice > 1])
        for plain, replies in drafts
        for text, meaning, sense, voice in (*replies, Marked(plain, 1, 1, 0))
    ]


def fit(found: Sequence[Sample]) -> dict[str, Tensor]:
    torch.manual_seed(0)
    weights = {
        "cues": torch.zeros(BUCKETS, len(OUTPUTS) + _WIDTH),
        "gate": 0.3 * torch.randn(len(REGISTERS), _WIDTH),
        "shift": 0.05 * torch.randn(len(REGISTERS), _WIDTH),
        "out": 0.2 * torch.randn(_WIDTH, len(OUTPUTS)),
        "bias": torch.zeros(len(OUTPUTS)),
    }
    optimiser = torch.optim.Adagrad(
        [w.requires_grad_() for w in weights.values()], _RATE, eps=_DAMPING
    )
    for _ in range(_EPOCHS):
        for rows in torch.randperm(len(found)).split(_BATCH):
            batch = [found[row] for row in rows.tolist()]
            marks = torch.tensor([sample.marks for sample in batch], dtype=torch.float32)
            odds = predict(weights, batch, _DROPPED)
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(odds, marks).backward()
            optimiser.step()
    return weights


def predict(weights: dict[str, Tensor], batch: Sequence[Sample], dropped: float = 0) -> Tensor:
    flat = torch.tensor([cue for sample in batch for cue in sample.cues])
    starts = torch.tensor([0, *accumulate(len(sample.cues) for sample in batch[:-1])])
    kept = nn.functional.dropout(torch.ones(len(flat)), dropped)
    summed = nn.functional.embedding_bag(
        flat, weights["cues"], starts, mode="sum", sparse=True, per_sample_weights=kept
    )
    return log_odds(weights, summed, torch.tensor([sample.registers for sample in batch]))
