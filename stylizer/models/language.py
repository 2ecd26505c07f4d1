"""A causal language model that grows a tree of texts in one key-value cache."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from stylizer.models import Floats, graph
from stylizer.models.runtime import open_session

_HIDDEN = -1e9


class CacheFullError(Exception):
    """The tree has outgrown the key-value cache."""


@dataclass(eq=False)
class Branch:
    """A token that the model has read, with all that came before it."""

    sees: NDArray[np.bool_]  # The slots of the cache that hold them.
    next_token: Floats = field(init=False)  # Log-probabilities, [vocabulary].
    state: Floats = field(init=False)  # The last layer's, [hidden].
    children: dict[int, "Branch"] = field(default_factory=dict)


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

    def ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text).ids

    def embed(self, ids: Sequence[int]) -> Floats:
        return self._table[list(ids)].astype(np.float32)

    def remember(self, embeddings: Floats) -> Prefix:
        self.fork(self.start(), embeddings)
        return Prefix(self._cache[..., : self._used, :].copy())

    def start(self, prefix: Prefix | None = None) -> Branch:
        """Drops the last tree. The new one's stem is only to be forked."""
        self._used = prefix.cache.shape[-2] if prefix else 0
        if prefix:
            self._cache[..., : self._used, :] = prefix.cache
        return Branch(np.arange(graph.MAX_TOKENS) < self._used)

    def fork(self, parent: Branch | None, embeddings: Floats) -> Branch:
        """Reads [new, hidden] after `parent`, or after nothing at all."""
        branches = [parent or Branch(np.zeros(graph.MAX_TOKENS, np.bool_))]
        for row in range(len(embeddings)):
            branches.append(self._sprout(branches[-1], row))
        self._run(embeddings, branches[1:], 1)
        return branches[-1]

    def extend(self, growth: Sequence[tuple[Branch, Sequence[int]]]) -> list[list[Branch]]:
        """Each branch, then one for each of its tokens. What is new is read in one pass."""
        fresh: list[Branch] = []
        tokens, routes = [], []
        for parent, ids in growth:
            route = [parent]
            for token in ids:
                if token not in route[-1].children:
                    fresh.append(self._sprout(route[-1], len(fresh)))
                    route[-1].children[token] = fresh[-1]
                    tokens.append(token)
                route.append(route[-1].children[token])
            routes.append(route)
        if fresh:
            self._run(self.embed(tokens), fresh, len(fresh))
        return routes

    def _sprout(self, parent: Branch, row: int) -> Branch:
        if self._used + row >= graph.MAX_TOKENS:
            raise CacheFullError
        sees = parent.sees.copy()
        sees[self._used + row] = True
        return Branch(sees)

    def _run(self, embeddings: Floats, branches: Sequence[Branch], scored: int) -> None:
        """Reads one token for each branch, and fills in the last `scored` of them."""
        new = len(embeddings)
        total = self._used + new
        sees = np.stack([branch.sees[:total] for branch in branches])
        feed = {
            "embeddings": embeddings[None],
            "positions": sees.sum(1, np.int64)[None] - 1,
            "bias": np.where(sees, np.float32(0), np.float32(_HIDDEN))[None, None],
            "scored": np.arange(new - scored, new, dtype=np.int64),
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
        }
        for name, value in feed.items():
            self._binding.bind_cpu_input(name, value)
        widths = zip(("log_probs", "states"), self._table.shape, strict=True)
        outputs = {name: np.empty((1, scored, width), np.float32) for name, width in widths}
        for name, out in outputs.items():
            self._binding.bind_output(name, "cpu", 0, np.float32, out.shape, out.ctypes.data)
        self._session.run_with_iobinding(self._binding)
        self._used = total
        for row, branch in enumerate(branches[-scored:]):
            branch.next_token, branch.state = (out[0, row] for out in outputs.values())
