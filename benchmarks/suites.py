"""The voices and replies that quality is measured on. data/README.md describes the corpora."""

import json
import random
from pathlib import Path
from typing import Literal, NamedTuple

from stylizer.corpus.sources import read_lines
from stylizer.training.voices import read_voices

Split = Literal["development", "test"]

CORPORA = {
    "development": (
        *("poe_narration.txt", "carroll_spoken.txt", "austen_spoken.txt.gz"),
        *("king_james_bible.txt.gz", "legal_terms.txt", "bot_enthusiastic.txt"),
    ),
    "test": (
        *("holmes_spoken.txt.gz", "arxiv_abstracts.txt.gz", "twain_huck_and_tom.txt"),
        *("wilde_spoken.txt", "dickens_spoken.txt", "casual_chat.txt"),
    ),
}
_SGD = {"development": "sgd.dev", "test": "sgd.test"}
_TURNS_PER_CORPUS = 70
_CHATS_PER_VOICE = 10


class Case(NamedTuple):
    """A voice, with drafts to restyle or with conversations to answer."""

    name: str
    examples: list[str]
    drafts: list[str]
    chats: tuple[list[str], ...] = ()


def invented(split: Split) -> list[Case]:
    voices = read_voices(Path("data/voices") / f"{split}.txt")
    return [Case(v.name, v.examples, [pair.plain for pair in v.pairs]) for v in voices]


def real(split: Split, corpora: Path) -> list[Case]:
    """Whole corpora, each with its own random turns of SGD's assistant."""
    turns = {
        turn["text"]: None
        for row in read_lines(corpora / "conversations" / f"{_SGD[split]}.jsonl.gz")
        for turn in json.loads(row)["turns"]
        if turn["speaker"] == "assistant"
    }
    names = CORPORA[split]
    drawn = random.Random(0).sample(list(turns), _TURNS_PER_CORPUS * len(names))
    return [
        Case(name.split(".")[0], read_lines(corpora / "styles" / name), drawn[at :: len(names)])
        for at, name in enumerate(names)
    ]


def chat(split: Split, corpora: Path) -> list[Case]:
    """The invented voices, each with DailyDialog contexts of up to three turns."""
    if split == "test":
        rows = read_lines(corpora / "multiref" / "dailydialog_multiref.test.jsonl.gz")
        contexts = [json.loads(row)["context"] for row in rows]
    else:
        file = corpora / "conversations" / "EVAL_ONLY_dailydialog.validation.jsonl.gz"
        talks = [[turn["text"] for turn in json.loads(row)["turns"]] for row in read_lines(file)]
        contexts = [talk[:end] for talk in talks for end in range(1, len(talk))]
    cases = invented(split)
    drawn = [c[-3:] for c in random.Random(0).sample(contexts, _CHATS_PER_VOICE * len(cases))]
    return [
        Case(case.name, case.examples, [], tuple(drawn[at :: len(cases)]))
        for at, case in enumerate(cases)
    ]
