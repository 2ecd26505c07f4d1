"""A causal language model that grows a tree of texts in one key-value cache."""

import copy
import json
import math
import mmap
import os
import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from stylizer.models import Floats, shapes
from stylizer.models.runtime import open_session

_HIDDEN = -1e9
_COMMON = 2048  # Byte-pair tokens are numbered from the commonest.


class CacheFullError(Exception):
    """The tree has outgrown the key-value cache."""


@dataclass(eq=False)
class Branch:
    """A token that the model has read, with all that came before it."""

    sees: NDArray[np.bool_]  # The slots of the cache that hold them.
    next_token: Floats = field(
        init=False
    )  # Log-probabilities, [vocabulary], if it was `predicted`.
    state: Floats = field(init=False)  # The last layer's, [hidden].
    children: dict[int, "Branch"] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Prefix:
    """The saved keys and values of a text that many trees start from."""

    cache: NDArray[np.int8]  # In steps of `scales`, one for each channel.
    scales: Floats


class LanguageModel:
    """Holds one tree at a time, so callers take turns."""

    def __init__(self, folder: Path, threads: int = 0) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.encode_special_tokens = True  # A user's `<|im_end|>` stays text.
        self._table = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._session = open_session(folder / "model.onnx", threads)
        self._config, self._common = config, self.embed(range(_COMMON))
        # Twins share the runtime's threads, and more passes than cores would only spin.
        self._cores = threading.Semaphore(
            max(1, (os.cpu_count() or 1) // threads) if threads else 1
        )
        self._bind()

    def twin(self) -> "LanguageModel":
        """One with these weights and a tree of its own."""
        twin = copy.copy(self)
        twin._bind()
        return twin

    def _bind(self) -> None:
        names, shape = shapes.cache_names(self._config), shapes.cache_shape(self._config)
        # Numpy's own memory comes in huge pages, so the cache's unused slots would be resident too.
        pages = mmap.mmap(-1, 4 * len(names) * math.prod(shape), access=mmap.ACCESS_COPY)
        self._cache = np.frombuffer(pages, np.float32).reshape(len(names), *shape)
        self._used = 0
        self._forget_unread()
        self._held: Prefix | None = None  # What the start of the cache holds.
        # Past and present are one buffer, so the graph appends to the cache in place.
        self._binding = self._session.io_binding()
        for name, buffer in zip(names, self._cache, strict=True):
            place = "cpu", 0, np.float32, shape, buffer.ctypes.data
            self._binding.bind_input(f"past_{name}", *place)
            self._binding.bind_output(name, *place)

    def ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text).ids

    def embed(self, ids: Sequence[int]) -> Floats:
        return self._table[list(ids)].astype(np.float32)

    def remember(self, embeddings: Floats) -> Prefix:
        self.fork(self.start(), embeddings)
        self.extend([])
        read = self._cache[..., : self._used, :]
        scales = np.maximum(np.abs(read).max(-2, keepdims=True), 1e-9) / np.float32(127)
        return Prefix(np.rint(read / scales).astype(np.int8), scales)

    def start(self, prefix: Prefix | None = None) -> Branch:
        """Drops the last tree. The new one's stem is only to be forked."""
        self._used = prefix.cache.shape[-2] if prefix else 0
        if prefix and prefix is not self._held:
            np.multiply(prefix.cache, prefix.scales, out=self._cache[..., : self._used, :])
        self._held = prefix
        self._forget_unread()
        return Branch(np.arange(shapes.MAX_TOKENS) < self._used)

    def fork(self, parent: Branch | None, embeddings: Floats) -> Branch:
        """Adds [new, hidden] after `parent`, or after nothing. The next `extend` reads it."""
        branch = parent or Branch(np.zeros(shapes.MAX_TOKENS, np.bool_))
        for _ in embeddings:
            branch = self._sprout(branch)
        self._embeddings.append(embeddings)
        return branch

    def extend(
        self, growth: Sequence[tuple[Branch, Sequence[int]]], *, predicted: bool = False
    ) -> list[list[Branch]]:
        """Each branch, then one for each of its tokens. All that is new is read in one pass.

        The whole vocabulary's chances are dear, so only unread ends get them, if `predicted`.
        """
        tokens, routes = [], []
        for parent, ids in growth:
            route = [parent]
            for token in ids:
                if token not in route[-1].children:
                    route[-1].children[token] = self._sprout(route[-1])
                    tokens.append(token)
                route.append(route[-1].children[token])
            routes.append(route)
        ends = {route[-1] for route in routes if predicted}
        if self._unread:
            self._run(np.vstack([*self._embeddings, self.embed(tokens)]), ends)
        return routes

    def log_probs(self, states: Floats, tokens: Sequence[int], likely: Collection[int]) -> Floats:
        """Of each token after each state, among the commonest tokens, these and the `likely`."""
        rare = sorted(each for each in {*tokens, *likely} if each >= _COMMON)
        logits = np.hstack([states @ self._common.T, states @ self.embed(rare).T])
        columns = {token: column for column, token in enumerate(rare, _COMMON)}
        return _log_softmax(logits)[
            range(len(tokens)), [columns.get(each, each) for each in tokens]
        ]

    def _sprout(self, parent: Branch) -> Branch:
        if (slot := self._used + len(self._unread)) >= shapes.MAX_TOKENS:
            raise CacheFullError
        sees = parent.sees.copy()
        sees[slot] = True
        self._unread.append(Branch(sees))
        return self._unread[-1]

    def _forget_unread(self) -> None:
        self._unread: list[Branch] = []
        self._embeddings: list[Floats] = []  # Of those that were forked.

    def _run(self, embeddings: Floats, predicted: Collection[Branch]) -> None:
        branches = self._unread
        rows = [row for row, branch in enumerate(branches) if branch in predicted]
        self._forget_unread()
        total = self._used + len(branches)
        sees = np.stack([branch.sees[:total] for branch in branches])
        feed = {
            "embeddings": embeddings[None],
            "positions": sees.sum(1, np.int64)[None] - 1,
            "bias": np.where(sees, np.float32(0), np.float32(_HIDDEN))[None, None],
            "predicted": np.array(rows, np.int64),
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
        }
        for name, value in feed.items():
            self._binding.bind_cpu_input(name, value)
        words, hidden = self._table.shape
        log_probs = np.empty((1, len(rows), words), np.float32)
        states = np.empty((1, len(branches), hidden), np.float32)
        for name, out in (("log_probs", log_probs), ("states", states)):
            self._binding.bind_output(name, "cpu", 0, np.float32, out.shape, out.ctypes.data)
        with self._cores:
            self._session.run_with_iobinding(self._binding)
        self._used = total
        for branch, state in zip(branches, states[0], strict=True):
            branch.state = state
        for row, next_token in zip(rows, log_probs[0], strict=True):
            branches[row].next_token = next_token


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
