"""Counts words in the training corpora, to tell ordinary words from names."""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import regex

from stylizer.corpus.sources import read_lines
from stylizer.persona import PLAIN_FILE
from stylizer.text.lexicon import LEXICON_FILE
from stylizer.text.words import WORD, straighten
from stylizer.training.voices import Voice

_CONVERSATIONS = "multiwoz21.dev", "self_dialogue.all", "star.all", "taskmaster4.all"
_WORD = regex.compile(rf"(?P<inside>(?<=[\p{{L}},] ))?(?P<word>{WORD})")
_LEAST_COUNT = 4
_PLAIN_REPLIES = 800
# Shares of a word's uses inside a sentence that are in lower case.
_NAME_BELOW = 0.6
_DOUBTFUL_BELOW = 0.85


def training_text(voices: list[Voice], corpora: Path) -> Iterator[str]:
    """Chat, the books whose authors are not held out, and the voices' plain replies."""
    for name in _CONVERSATIONS:
        for row in read_lines(corpora / "conversations" / f"{name}.jsonl.gz"):
            yield from (turn["text"] for turn in json.loads(row)["turns"])
    for row in read_lines(corpora / "authors" / "index.tsv")[1:]:
        book, *_, also_a_style = row.split("\t")
        if also_a_style == "no":
            yield from read_lines(corpora / "authors" / "books" / book)
    # Clean bot text is scarce, and its words are the ones that drafts use.
    yield from [pair.plain for voice in voices for pair in voice.pairs] * _LEAST_COUNT


def write_lexicon(lines: Iterable[str], out: Path) -> None:
    anywhere, lower, capital = Counter[str](), Counter[str](), Counter[str]()
    for line in lines:
        for found in _WORD.finditer(straighten(line)):
            word = found["word"].lower()
            anywhere[word] += 1
            if found["word"] == word:
                lower[word] += 1
            elif found["inside"] is not None and not found["word"].isupper():
                capital[word] += 1
    seen = sorted(word for word in anywhere if lower[word] + capital[word] >= _LEAST_COUNT)
    share = {word: lower[word] / (lower[word] + capital[word]) for word in seen}
    lexicon = {
        "total": anywhere.total(),
        "words": {word: anywhere[word] for word in seen if share[word] >= _NAME_BELOW},
        "names": [word for word in seen if share[word] < _NAME_BELOW],
        "doubtful": [word for word in seen if _NAME_BELOW <= share[word] < _DOUBTFUL_BELOW],
    }
    (out / LEXICON_FILE).write_text(json.dumps(lexicon, separators=(",", ":")), "utf-8")


def write_plain_replies(voices: list[Voice], out: Path) -> None:
    """A sample to ship, which a persona's lines are told from."""
    plain = [pair.plain for voice in voices for pair in voice.pairs]
    sample = random.Random(0).sample(plain, min(len(plain), _PLAIN_REPLIES))
    (out / PLAIN_FILE).write_text("".join(f"{line}\n" for line in sample), "utf-8")
