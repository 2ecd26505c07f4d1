"""Turns the corpora that a recipe names into a run's vocabulary, sentences and pairs."""

import json
import random
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import torch
from pydantic import BaseModel
from safetensors.torch import load_file, save_file
from torch import Tensor

from stylizer.corpus.sources import read_lines
from stylizer.errors import StylizerError
from stylizer.gru.recipe import Recipe
from stylizer.gru.run import FEW
from stylizer.gru.vocabulary import Vocabulary, join, names_in, padded, split
from stylizer.types import Model, parse

_TURNS = 3
_HELD = 0.01  # Of the pairs: half are trusted by reweighting, and half validate.
_MOST_HELD = 5000
_JUDGED = 0.2  # Of a style's sentences. Only the judges see them.
_PLAIN = 20_000
_LEAST = 10


class _Turn(BaseModel):
    text: str


class _Conversation(BaseModel):
    turns: list[_Turn]


class Pairs(NamedTuple):
    contexts: Tensor
    last_turns: Tensor  # Of the contexts.
    replies: Tensor

    def __call__(self, rows: Tensor | slice) -> "Pairs":
        return Pairs(*(field[rows].long() for field in self))


class Data(NamedTuple):
    train: Pairs
    trusted: Pairs
    validation: Pairs

    @classmethod
    def load(cls, folder: Path) -> "Data":
        saved = load_file(folder / "pairs.safetensors")
        pairs = Pairs(*(saved[field] for field in Pairs._fields))
        half = _held(len(pairs.replies)) // 2
        return cls(pairs(slice(2 * half, None)), pairs(slice(half)), pairs(slice(half, 2 * half)))


def prepare(recipe: Recipe, corpora: Path, out: Path) -> None:
    rng = random.Random(recipe.seed)
    said, written = _read(recipe, corpora)
    talks = [[*map(split, talk)] for talk in said]
    rng.shuffle(talks)  # Whole, so that held-out pairs come from other conversations.
    pairs = [
        (talk[max(0, at - _TURNS) : at], talk[at])
        for talk in talks
        for at in range(1, len(talk))
        if 0 < len(talk[at]) <= recipe.reply_tokens
    ][: recipe.most_pairs]
    if len(pairs) < 2 * _LEAST:
        raise StylizerError(f"Training needs {2 * _LEAST} pairs of turns, and has {len(pairs)}.")
    counts = Counter(token for turns, reply in pairs for token in (*turns[-1], *reply))

    # With their repeats, or a classifier would take a stock reply such as `no.` for styled.
    plain = [join(reply) for _, reply in rng.sample(pairs, len(pairs))]
    sentences = {"plain": plain[::2][:_PLAIN], "judge-plain": plain[1::2][:_PLAIN]}
    for name, style in recipe.styles.items():
        found = map(split, written[name])
        lines = [*dict.fromkeys(join(x) for x in found if 1 < len(x) <= recipe.reply_tokens)]
        if len(lines) < _LEAST:
            raise StylizerError(f"{style.sentences} has fewer than {_LEAST} short sentences.")
        rng.shuffle(lines)
        judged = int(_JUDGED * len(lines))
        sentences[f"judge-{name}"], sentences[name] = lines[:judged], lines[judged:]
        sentences[name + FEW] = sentences[name][: recipe.few_examples]
        # A style is far smaller than the conversations, and its words must still get places.
        counts.update([token for line in sentences[name] for token in split(line)] * 6)

    vocabulary = Vocabulary.of(counts, recipe.words)
    contexts = [vocabulary.context_ids(turns, recipe.context_tokens) for turns, _ in pairs]
    fields = (
        padded(contexts, recipe.context_tokens),
        padded([vocabulary.ids(turns[-1]) for turns, _ in pairs], recipe.reply_tokens),
        padded([vocabulary.ids(reply) for _, reply in pairs], recipe.reply_tokens),
    )
    named = zip(Pairs._fields, fields, strict=True)
    save_file({name: ids.to(torch.int32) for name, ids in named}, out / "pairs.safetensors")
    (out / "sentences").mkdir(exist_ok=True)
    for name, lines in sentences.items():
        (out / "sentences" / f"{name}.json").write_text(json.dumps(lines))
    (out / "vocabulary.json").write_text(json.dumps(vocabulary.words))
    cased = (line for file in recipe.names for line in read_lines(corpora / file))
    (out / "names.json").write_text(json.dumps(names_in(chain(*said, *written.values(), cased))))


def sentences_of(recipe: Recipe, corpora: Path) -> list[str]:
    """Every turn and line of the recipe's corpora."""
    talks, styles = _read(recipe, corpora)
    return [*chain(*talks, *styles.values())]


def read_rows(model: type[Model], file: Path) -> list[Model]:
    """Of a file of JSON Lines."""
    rows = enumerate(read_lines(file), 1)
    return [parse(model, row.encode(), f"{file}:{at}") for at, row in rows if row.strip()]


def _held(pairs: int) -> int:
    return min(max(_LEAST, int(_HELD * pairs)), _MOST_HELD)


def _read(recipe: Recipe, corpora: Path) -> tuple[list[list[str]], dict[str, list[str]]]:
    """The turns of each conversation, and the lines of each style."""
    talks = [
        [turn.text for turn in talk.turns]
        for file in recipe.conversations
        for talk in read_rows(_Conversation, corpora / file)
    ]
    return talks, {name: read_lines(corpora / s.sentences) for name, s in recipe.styles.items()}
