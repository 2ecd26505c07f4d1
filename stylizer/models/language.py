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
        self.tokenizer.encode_special_tokens = True  # A user's `<|im_end|>` stays text.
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
        paths = [slots[: slot + 1] for slot in slots[self._used :]]
        return Branch(slots, self._run(embeddings, paths, 1)[0])

    def extend(self, growth: Sequence[tuple[Branch, Sequence[int]]]) -> list[Branch]:
        """Adds tokens to each branch in one pass. What two additions share is read once."""
        rows: dict[tuple[int, int], int] = {}  # By the slot before it and its token.
        paths: list[tuple[int, ...]] = []
        routes = []
        for parent, ids in growth:
            slots, route = parent.slots, []
            for token in ids:
                row = rows.setdefault((slots[-1], token), len(rows))
                slots = (*slots, self._used + row)
                route.append(row)
                if row == len(paths):
                    paths.append(slots)
            routes.append((slots, route))
        if not rows:
            return [parent for parent, _ in growth]
        log_probs = self._run(self.embed([token for _, token in rows]), paths, len(paths))

        branches = []
        for (parent, ids), (slots, route) in zip(growth, routes, strict=True):
            steps = [parent.next_token, *(log_probs[row] for row in route)]
            gained = sum(float(step[token]) for step, token in zip(steps, ids, strict=False))
            branches.append(Branch(slots, steps[-1], parent.log_prob + gained))
        return branches

    def _run(self, embeddings: Floats, paths: Sequence[Sequence[int]], scored: int) -> Floats:
        """Each new token sees the slots of its path. Scores what follows the last `scored`."""
        new = len(embeddings)
        total = self._used + new
        if total > graph.MAX_TOKENS:
            raise CacheFullError
        bias = np.full((new, total), _HIDDEN, np.float32)
        for row, path in enumerate(paths):
            bias[row, path] = 0
        feed = {
            "embeddings": embeddings[None],
            "positions": np.array([[len(path) - 1 for path in paths]], np.int64),
            "bias": bias[None, None],
            "scored": np.arange(new - scored, new, dtype=np.int64),
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
        }
        for name, value in feed.items():
            self._binding.bind_cpu_input(name, value)
        out = np.empty((1, scored, self._vocabulary), np.float32)
        self._binding.bind_output("log_probs", "cpu", 0, np.float32, out.shape, out.ctypes.data)
        self._session.run_with_iobinding(self._binding)
        self._used = total
        return out[0]
