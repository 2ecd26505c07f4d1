"""Trains the classifiers of moods, marks and registers from the labels in data/labels."""

import json
import random
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from stylizer.corpus.sources import read_lines
from stylizer.models import Floats
from stylizer.models.encoder import Encoder
from stylizer.text.words import load_data, straighten
from stylizer.training.voices import Voice
from stylizer.voice import marks, mining, mood, registers
from stylizer.voice.candidates import Candidate, candidate_features, candidates
from stylizer.voice.phrasebook import REGISTERS, SLOT, entries

_HIDDEN = 64
_BATCH = 64
_GROUPS_PER_VOICE = 12


def train_mood(labels: Path, encoder: Encoder, out: Path) -> None:
    moods, texts = zip(*(row.split("\t") for row in read_lines(labels / "moods.tsv")), strict=True)
    wanted = torch.tensor([mood.LABELS.index(each) for each in moods])
    features = mood.mood_features(texts, encoder(texts))
    _fit(features, wanted, len(mood.LABELS), nn.functional.cross_entropy, out / "mood")


def train_marks(voices: list[Voice], labels: Path, encoder: Encoder, out: Path) -> None:
    """A stretch of a training voice's lines that the labels leave out is no mark."""
    known = {
        phrase: kind
        for file in sorted((labels / "marks").glob("*.yaml"), key=_vetted_last)
        for kind, phrases in load_data(file).items()
        for phrase in phrases
        if kind in marks.KINDS
    }
    (out / mining.KNOWN_MARKS_FILE).write_text(json.dumps(known, sort_keys=True), "utf-8")
    found = [each for v in voices for each in candidates([*map(straighten, v.examples)])]
    found = [each for each in found if not all("bare" in place for place in each.places)]
    # A phrase that no voice uses borrows the surroundings of a used one of its kind.
    rng, used = random.Random(0), defaultdict(list)
    for each in found:
        used[known.get(each.phrase, "never")].append(each)
    for phrase in sorted(known.keys() - {each.phrase for each in found}):
        like = rng.choice(used[known[phrase]])
        found.append(Candidate(phrase, like.lines, like.uses, like.places))
    wanted = torch.tensor([marks.KINDS.index(known.get(each.phrase, "never")) for each in found])
    features = candidate_features(found, encoder([each.phrase for each in found]))
    _fit(features, wanted, len(marks.KINDS), nn.functional.cross_entropy, out / "marks")


def train_registers(voices: list[Voice], labels: Path, encoder: Encoder, out: Path) -> None:
    """Learns from random groups of each voice's lines, and of each register's wordings."""
    labelled = dict(
        row.split("\t") for file in (labels / "registers").glob("*.tsv") for row in read_lines(file)
    )
    sources = [
        (voice.examples + [pair.voiced for pair in voice.pairs[:8]], labelled[voice.name].split())
        for voice in voices
        if voice.name in labelled
    ]
    rng = random.Random(0)
    wordings = [wording for entry in entries() for wording in entry.wordings]
    for register in REGISTERS:
        own = [SLOT.sub("it", w.text) for w in wordings if w.registers[:1] == (register,)]
        for _ in range(2):
            lines = [", ".join(rng.choices(own, k=3)).capitalize() + "." for _ in range(24)]
            sources.append((lines, [register]))

    groups, wanted = [], []
    for lines, names in sources:
        features = registers.line_features(lines, encoder(lines))
        ranks = {name: 1 - 0.12 * rank for rank, name in enumerate(names)}
        for _ in range(_GROUPS_PER_VOICE):
            rows = rng.sample(range(len(lines)), min(len(lines), rng.randint(4, registers.GROUP)))
            groups.append(registers.group_features(features[rows]))
            wanted.append([ranks.get(name, 0.0) for name in REGISTERS])
    targets = torch.tensor(wanted)
    rarity = (targets.mean(0).max() / targets.mean(0)) ** 0.7  # Victorian voices abound.
    loss = nn.BCEWithLogitsLoss(pos_weight=rarity)
    _fit(np.stack(groups), targets, len(REGISTERS), loss, out / "registers")


def _vetted_last(file: Path) -> tuple[int, str]:
    """Where label files disagree, the later one holds."""
    return {"general": 1, "train": 2, "stock": 3}.get(file.stem, 0), file.stem


def _fit(
    features: Floats, wanted: Tensor, labels: int, loss: Callable[..., Tensor], file: Path
) -> None:
    torch.manual_seed(0)
    inputs = torch.from_numpy(features)
    layers = OrderedDict[str, nn.Module](
        drop=nn.Dropout(0.3),
        hidden=nn.Linear(inputs.shape[1], _HIDDEN),
        relu=nn.ReLU(),
        thin=nn.Dropout(0.3),
        out=nn.Linear(_HIDDEN, labels),
    )
    network = nn.Sequential(layers)
    optimiser = torch.optim.AdamW(network.parameters(), 1.5e-3, weight_decay=0.1)
    for _ in range(8):
        for batch in torch.randperm(len(inputs)).split(_BATCH):
            optimiser.zero_grad()
            loss(network(inputs[batch]), wanted[batch]).backward()
            optimiser.step()
    weights = {name: value.half() for name, value in network.state_dict().items()}
    save_file(weights, file.with_suffix(".safetensors"))
