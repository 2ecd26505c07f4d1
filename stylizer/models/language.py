"""A causal language model that grows a tree of texts in one key-value cache."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from stylizer.models import Floats, graph
from stylizer.models.runtime import open_session

_HIDDEN = -1e9


class CacheFullError(Exception):
    """The tree has outgrown the key-value cache."""


@dataclass(frozen=True)
class Branch:
    """A text that the model has read."""

    slots: tuple[int, ...]  # Where its tokens lie in the cache.
    next_token: Floats  # Log-probabilities, [vocabulary].
    log_prob: float = 0.0  # Of all that `extend` added.


@dataclass(frozen=True)
class Prefix:
    """The saved keys and values of a text that many trees start from."""

    cache: Floats


class LanguageModel:
    """Holds one tree at a time, so callers take turns."""

    def __init__(self, folder: Path, threads: int = 0) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._table = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._session = open_session(folder / "model.onnx", threads)
        names, shape = graph.cache_names(config), graph.cache_shape(config)
        self._cache = np.zeros((len(names), *shape), np.float32)
        self._used = 0
        # Past and present are one buffer, so the graph appends to the cache in place.
        self._binding = self._session.io_binding()
        for name, buffer in zip(names, self._cache, strict=True):
            place = "cpu", 0, np.float32, shape, buffer.ctypes.data
            self._binding.bind_input(f"past_{name}", *place)
            self._binding.bind_output(name, *place)
        self._vocabulary = config["vocab_size"]

    def ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text).ids

    def embed(self, ids: Sequence[int]) -> Floats:
        return self._table[list(ids)].astype(np.float32)

    def remember(self, ids: Sequence[int]) -> Prefix:
        self.start(self.embed(ids))
        return Prefix(self._cache[..., : self._used, :].copy())

    def start(self, embeddings: Floats, prefix: Prefix | None = None) -> Branch:
        """Drops the last tree, and reads the root of a new one. `embeddings` is [new, hidden]."""
        self._used = prefix.cache.shape[-2] if prefix else 0
        if prefix:
            self._cache[..., : self._used, :] = prefix.cache
        slots = tuple(range(self._used + len(embeddings)))
        return Branch(slots, self._run(embeddings, [(slots, len(embeddings))], last_only=True)[0])

    def extend(self, growth: Sequence[tuple[Branch, Sequence[int]]]) -> list[Branch]:
        """Adds one or more tokens to each branch, all in one pass."""
        paths, end = [], self._used
        for parent, ids in growth:
            paths.append(((*parent.slots, *range(end, end + len(ids))), len(ids)))
            end += len(ids)
        log_probs = self._run(self.embed([token for _, ids in growth for token in ids]), paths)

        branches, row = [], 0
        for (parent, ids), (slots, count) in zip(growth, paths, strict=True):
            own, row = log_probs[row : row + count], row + count
            gained = parent.next_token[ids[0]] + own[range(count - 1), ids[1:]].sum()
            branches.append(Branch(slots, own[-1], parent.log_prob + float(gained)))
        return branches

    def _run(
        self, embeddings: Floats, paths: list[tuple[tuple[int, ...], int]], last_only: bool = False
    ) -> Floats:
        """Each path is its slots, and how many of them are new. The graph hides later slots."""
        new = len(embeddings)
        total = self._used + new
        if total > graph.MAX_TOKENS:
            raise CacheFullError
        bias = np.full((new, total), _HIDDEN, np.float32)
        positions: list[int] = []
        for slots, count in paths:
            bias[len(positions) : len(positions) + count, slots] = 0
            positions += range(len(slots) - count, len(slots))
        scored = np.arange(new - 1 if last_only else 0, new, dtype=np.int64)
        feed = {
            "embeddings": embeddings[None],
            "positions": np.array([positions], np.int64),
            "bias": bias[None, None],
            "scored": scored,
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
        }
        for name, value in feed.items():
            self._binding.bind_cpu_input(name, value)
        out = np.empty((1, len(scored), self._vocabulary), np.float32)
        self._binding.bind_output("log_probs", "cpu", 0, np.float32, out.shape, out.ctypes.data)
        self._session.run_with_iobinding(self._binding)
        self._used = total
        return out[0]
