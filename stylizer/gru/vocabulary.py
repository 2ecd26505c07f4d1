"""Lower-cased words and their numbers. It assumes no language."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import regex
import torch
from torch import Tensor

from stylizer.text.words import straighten

PAD, END, UNKNOWN, TURN = range(4)
_SPECIAL = ["<pad>", "<end>", "…", "<turn>"]

_CLITIC = r"'(?:s|t|m|d|ll|re|ve)\b"
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー。、！？"  # Each of these is a token.
_TOKEN = regex.compile(rf"{_CLITIC}|[\w--[{_UNSPACED}]]+|\S", regex.V1)
# Corpora that are tokenised already write `do n't`, `will n't` and `bradley ' s`.
_APART = regex.compile(r" (?=n't\b)|(?<=\w ') (?=s\b)")
_IRREGULAR = {"will n't": "won't", "can n't": "can't", "shall n't": "shan't"}
_NO_SPACE = regex.compile(
    rf" (?={_CLITIC}|[.,!?;:)%])|(?<=[($]) | (?=-)|(?<=-) | (?=[{_UNSPACED}])|(?<=[{_UNSPACED}]) "
    r"|(?<=\d [.,:]) (?=\d)|(?<=\b(?:\p{L}|qu)) (?=' \p{L})|(?<=\b(?:\p{L}|qu) ') (?=\p{L})"
)
_MOSTLY = 0.7


def split(text: str) -> list[str]:
    text = straighten(text).lower()
    for apart, whole in _IRREGULAR.items():
        text = text.replace(apart, whole)
    return _TOKEN.findall(_APART.sub("", text))


def join(tokens: Sequence[str]) -> str:
    return _NO_SPACE.sub("", " ".join(tokens))


def names_in(texts: Iterable[str]) -> list[str]:
    """The words that mostly have a capital inside a sentence. Texts with none are no evidence."""
    seen, capitals = Counter[str](), Counter[str]()
    for text in texts:
        for before, token in pairwise(_TOKEN.findall(text) if text != text.lower() else ()):
            if before.isalnum() or before == ",":
                seen[token.lower()] += 1
                capitals[token.lower()] += token[0].isupper()
    return sorted(w for w in seen if len(w) > 1 and capitals[w] > _MOSTLY * seen[w])


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._numbers = {word: number for number, word in enumerate(words)}

    @classmethod
    def of(cls, counts: Counter[str], size: int) -> "Vocabulary":
        common = (word for word, _ in counts.most_common() if word not in _SPECIAL)
        return cls([*_SPECIAL, *common][:size])

    def ids(self, tokens: Iterable[str]) -> list[int]:
        return [self._numbers.get(token, UNKNOWN) for token in tokens]

    def context_ids(self, turns: Sequence[Sequence[str]], most: int) -> list[int]:
        """The last `most` tokens."""
        return [each for turn in turns for each in (TURN, *self.ids(turn))][1:][-most:]

    def text(self, ids: Iterable[int]) -> str:
        return join([self.words[each] for each in ids if each > END])


def padded(rows: Sequence[Sequence[int]], most: int) -> Tensor:
    """[len(rows), most + 1]: each row cut to `most` tokens, then END, then padding."""
    filled = [[*row[:most], END] + [PAD] * (most - len(row)) for row in rows]
    return torch.tensor(filled).view(len(rows), most + 1)
