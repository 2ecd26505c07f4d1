"""Tunes the dialogue model to draft short answers that keep to the point."""

import random
from functools import partial
from itertools import cycle
from pathlib import Path

import torch
from torch import Tensor

from stylizer.corpus.sources import read_lines
from stylizer.dialogue import ADAPTER_FILE, TUNED_SIZE, ChatFormat
from stylizer.models.hub import SMOLLM2
from stylizer.training.adapter import batches
from stylizer.training.backbone import Backbone, Scored, Tree
from stylizer.training.loop import optimise
from stylizer.training.recipe import Recipe

_RANK = 8
_CHATS_PER_STEP = 8


def train_dialogue(folder: Path, recipe: Recipe, out: Path) -> list[float]:
    """`folder` holds files of one conversation a line. Returns each step's loss."""
    files = sorted(folder.glob("*.txt"))
    chats = [line.split(" | ") for file in files for line in read_lines(file) if line]
    torch.manual_seed(recipe.seed)
    backbone = Backbone(SMOLLM2[TUNED_SIZE], _RANK)
    form = ChatFormat(backbone.tokenizer)

    def step(indices: list[int], _: random.Random) -> Tensor:
        tree, wanted = Tree(), list[tuple[int, int]]()
        for turns in (chats[index] for index in indices):
            messages = [*zip(cycle(("user", "assistant")), turns)]
            for at in range(1, len(turns), 2):
                before = form.preamble + form.whole(messages[:at]) + form.head("assistant")
                body = form.body(turns[at])
                wanted += zip(tree.grow(-1, before + body)[len(before) - 1 :], body, strict=False)
        return backbone.run(tree, [Scored(*each, 1 / len(wanted)) for each in wanted], 1)[0][0]

    planned = batches([(None, len(chats))], _CHATS_PER_STEP, 1, random.Random(recipe.seed))
    steps = [partial(step, indices) for _, indices in planned]
    run = recipe.seed, recipe.learning_rate, chats
    found = optimise(backbone.trainable(), steps, recipe.learning_rate, out / "dialogue.pt", run)
    backbone.save_adapter(out / ADAPTER_FILE)
    return found
