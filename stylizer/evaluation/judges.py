"""Automatic judges. The product never ranks or trains with them. They need the `evaluate` extra."""

from collections.abc import Sequence

import regex
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from stylizer.models.hub import ENTAILMENT
from stylizer.persona import plain_replies
from stylizer.voice.profile import sample_of

NAME = regex.compile(r"(?<=[\p{Ll},] |\b(?:Mrs?|Ms|Dr)\. )\p{Lu}\p{Ll}+")
_BATCH = 16


class StyleJudge:
    """Tells a persona's lines from plain bot text by runs of characters, with names left out."""

    def __init__(self, examples: Sequence[str]) -> None:
        styled, plain = sample_of(examples), plain_replies()
        runs = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(2, 4), preprocessor=lambda text: NAME.sub("", text)
        )
        self._model = make_pipeline(runs, LogisticRegression(class_weight="balanced"))
        self._model.fit(styled + plain, [1] * len(styled) + [0] * len(plain))

    def __call__(self, texts: Sequence[str]) -> list[float]:
        return self._model.predict_proba(texts)[:, 1].tolist()


class MeaningJudge:
    """The chance that a reply entails its draft. It takes dialect for a change, so it reads low."""

    def __init__(self) -> None:
        files = "config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"
        folder = [ENTAILMENT.file(name) for name in files][-1].parent
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._model = AutoModelForSequenceClassification.from_pretrained(folder).eval()

    @torch.no_grad()
    def __call__(self, drafts: Sequence[str], texts: Sequence[str]) -> list[float]:
        chances, entails = [], self._model.config.label2id["entailment"]
        for at in range(0, len(drafts), _BATCH):
            pairs = [*texts[at : at + _BATCH]], [*drafts[at : at + _BATCH]]
            inputs = self._tokenizer(
                *pairs, padding=True, truncation=True, max_length=512, return_tensors="pt"
            )
            chances += self._model(**inputs).logits.softmax(-1)[:, entails].tolist()
        return chances
