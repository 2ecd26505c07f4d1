"""StyleFusion's Table 5: sheets for blind readers, and their marks."""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
import regex

from stylizer.corpus.sources import read_lines
from stylizer.errors import StylizerError
from stylizer.evaluation.papers.answers import Answers, Task
from stylizer.gru.run import classifier_data
from stylizer.gru.vocabulary import join, split

_CONTEXTS = 200
_PER_SHEET = 50
_SHOWN = 25
_MARKS = regex.compile(r"\s*(\d+)\s+([012])\s*([012])\s*")
_BRIEF = """Give each numbered reply two marks, as a line `NUMBER APPROPRIATENESS STYLE`.
Appropriateness to the context: 2 ok, 1 marginal, 0 bad (generic or irrelevant).
Style, whatever the context: 0 more like group A, 1 not sure, 2 more like group B.
Ignore case and the spacing of punctuation.
"""


def write_sheets(folder: Path, answers: Answers, tasks: list[Task]) -> None:
    """`tasks` are one style's tables. A reply that several systems give is read once."""
    folder.mkdir(parents=True, exist_ok=True)
    rng, cases = random.Random(0), answers.cases(tasks[0])[:_CONTEXTS]
    replies = {task.system: answers[task] for task in tasks}
    styled, plain = classifier_data(answers.run, f"judge-{tasks[0].corpus}")
    head = [_BRIEF, "Group A", *plain[:_SHOWN], "", "Group B", *styled[:_SHOWN]]
    key, pages, number = defaultdict(list), defaultdict[int, list[str]](head.copy), 0
    for at, case in enumerate(cases):
        said = sorted({own[at] for own in replies.values()})
        numbers = {text: n for n, text in enumerate(rng.sample(said, len(said)), number)}
        number += len(said)
        pages[at // _PER_SHEET] += ["", *(f"> {join(split(turn))}" for turn in case.context)]
        pages[at // _PER_SHEET] += [f"{n} {text}" for text, n in numbers.items()]
        for system, own in replies.items():
            key[system].append(numbers[own[at]])
    sheets = {f"sheet-{at + 1}.txt": "\n".join([*page, ""]) for at, page in pages.items()}
    old = {file.name: file.read_text("utf-8") for file in folder.glob("sheet-*.txt")}
    if old and old != sheets and any(folder.glob("marks*.txt")):
        raise StylizerError(f"The marks in {folder} are of other replies; move them away.")
    for name in old.keys() - sheets.keys():
        (folder / name).unlink()
    for name, text in sheets.items():
        (folder / name).write_text(text, "utf-8")
    (folder / "key.json").write_text(json.dumps(key))


def read_marks(folder: Path) -> dict[str, np.ndarray]:
    """Each system's appropriateness and style from 0 to 1, [contexts, 2], once it is read.

    A reply that several readers marked has their mean.
    """
    marks = defaultdict(list)
    for file in sorted(folder.glob("marks*.txt")):
        for line in filter(str.strip, read_lines(file)):
            if not (found := _MARKS.fullmatch(line)):
                raise StylizerError(f"{file} has a line that is not a number and two marks: {line}")
            marks[int(found[1])].append((int(found[2]) / 2, int(found[3]) / 2))
    if not marks:
        return {}
    key = json.loads((folder / "key.json").read_bytes())
    if missing := sorted({n for numbers in key.values() for n in numbers} - marks.keys()):
        raise StylizerError(f"Reply {missing[0]} has no line in {folder / 'marks*.txt'}.")
    return {
        system: np.array([np.mean(marks[n], axis=0) for n in numbers])
        for system, numbers in key.items()
    }
