"""The folder of a GRU run: its recipe, vocabulary, models and style scorers.

A model is named for its system, then for the corpus that it went on with: `stylefusion-holmes`.
A corpus is a style's name, with `.few` after it for FewGuide's handful of examples.
"""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from stylizer.errors import StylizerError
from stylizer.gru.network import Classifier, Network
from stylizer.gru.recipe import Recipe
from stylizer.gru.vocabulary import Vocabulary, padded, split
from stylizer.methods.ngram import NgramScorer
from stylizer.types import parse

FEW = ".few"
_BATCH = 4096


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.recipe = parse(
            Recipe, _existing(folder / "recipe.json").read_bytes(), f"Bad run in {folder}"
        )
        self._scorers: dict[str, StyleScorer] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._json("vocabulary"))

    @cached_property
    def names(self) -> frozenset[str]:
        """They are no style, so the classifiers and the count metric pass over them."""
        return frozenset(self._json("names"))

    def nameless(self, sentence: str) -> list[str]:
        """Its tokens, with an empty one for each name."""
        return ["" if token in self.names else token for token in split(sentence)]

    def model_file(self, name: str) -> Path:
        return self.folder / "models" / f"{name}.safetensors"

    def network(self, name: str) -> Network:
        return Network.load(_existing(self.model_file(name)))

    def classifier(self, corpus: str) -> Classifier:
        return Classifier.load(_existing(self.model_file(f"classifier-{corpus}")))

    def sentences(self, name: str) -> list[str]:
        """A corpus, or `plain` replies. With `judge-` before it, what only the judges learn."""
        return self._json(f"sentences/{name}")

    def scorer(self, corpus: str) -> "StyleScorer":
        if corpus not in self._scorers:
            self._scorers[corpus] = StyleScorer(self, corpus)
        return self._scorers[corpus]

    def texts(self, sentences: Sequence[str], *, nameless: bool = False) -> Tensor:
        rows = (filter(None, row) for row in map(self.nameless if nameless else split, sentences))
        return padded([*map(self.vocabulary.ids, rows)], self.recipe.reply_tokens)

    def contexts(self, conversations: Sequence[Sequence[str]]) -> Tensor:
        most = self.recipe.context_tokens
        rows = [self.vocabulary.context_ids([*map(split, turns)], most) for turns in conversations]
        return padded(rows, most)

    def _json(self, name: str) -> Any:
        return json.loads(_existing(self.folder / f"{name}.json").read_bytes())


def _existing(file: Path) -> Path:
    if not file.is_file():
        raise StylizerError(f"{file} is missing; run `stylizer train gru`.")
    return file


def classifier_data(run: Run, corpus: str) -> tuple[list[str], list[str]]:
    """Styled and plain sentences."""
    judges = corpus.startswith("judge-")
    return run.sentences(corpus), run.sentences("judge-plain" if judges else "plain")


class StyleScorer:
    """The two classifiers of StyleFusion's section 3.3."""

    _NGRAM_LINES = 8000

    def __init__(self, run: Run, corpus: str) -> None:
        self._run = run
        self._neural = run.classifier(corpus)
        styled, plain = (each[: self._NGRAM_LINES] for each in classifier_data(run, corpus))
        self._ngram = NgramScorer(styled, plain, run.nameless)

    @torch.no_grad()
    def __call__(self, sentences: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """P_style by the neural one, and by the n-gram one."""
        batches = self._run.texts(sentences, nameless=True).split(_BATCH)
        neural = torch.cat([self._neural(batch).sigmoid() for batch in batches])
        return neural.cpu().numpy(), np.array([*map(self._ngram, sentences)])
