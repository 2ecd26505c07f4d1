"""The frozen sentence encoder under the latent heads and the profile's classifiers."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from stylizer.models import Floats
from stylizer.models.hub import ENCODER
from stylizer.models.runtime import open_session

WIDTH = 384
_BATCH = 32
_MAX_TOKENS = 96


class Encoder:
    def __init__(self, threads: int = 0) -> None:
        self._tokenizer = Tokenizer.from_file(str(ENCODER.file("tokenizer.json")))
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._tokenizer.enable_padding()
        self._session = open_session(ENCODER.file("onnx/model.onnx"), threads)

    def __call__(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, [len(texts), WIDTH]."""
        vectors = np.empty((len(texts), WIDTH), np.float32)
        by_length = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        for start in range(0, len(texts), _BATCH):
            rows = by_length[start : start + _BATCH]
            vectors[rows] = self._mean_states([texts[row] for row in rows])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def _mean_states(self, texts: list[str]) -> Floats:
        encoded = self._tokenizer.encode_batch(texts)
        ids = np.array([each.ids for each in encoded], np.int64)
        mask = np.array([each.attention_mask for each in encoded], np.int64)
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, feed)[0]
        return (states * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True)
