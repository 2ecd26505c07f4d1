"""Turns a run's answers into its scores: all that the tables and figures need, and no test text."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from sklearn.manifold import MDS
from sklearn.neighbors import NearestNeighbors

from stylizer.evaluation.papers import reading
from stylizer.evaluation.papers.answers import SHIPPED, Answers, Task
from stylizer.evaluation.papers.judge import Judge, finer_keywords
from stylizer.evaluation.papers.measures import (
    Measure,
    difference,
    harmonic_mean,
    mean_of,
    with_margin,
)
from stylizer.evaluation.papers.tables import COMPARED, LEAD, Scores
from stylizer.gru.run import FEW
from stylizer.gru.systems import GUIDED

_PAIRS = [
    *(("spacefusion", "mtask"), ("stylefusion", "spacefusion"), ("stylefusion", "mtask")),
    *(("fewguide", other) for other in ("stylefusion", "mtask", "s2s_lm", "fewguide_unweighted")),
    ("corrupted", "corrupted_unweighted"),
]
_SWEPT = "neural", "ngram", "count", "formal", "emotional", "technical", "BLEU4"
_STRETCHES = 40
_NEIGHBOURS = 10
_DRAWN = 120  # Points of each space on a map.


def score(answers: Answers, tasks: list[Task], labels: Path, sentences: list[str]) -> Scores:
    """`sentences` hold those that `labels` gives finer styles for."""
    run = answers.run
    finer = finer_keywords(run, labels, sentences)
    judges = {name: Judge(run, name, finer) for name in run.recipe.styles}
    scores: Scores = defaultdict(lambda: defaultdict(dict))
    measured: dict[str, dict[str, dict[str, Measure]]] = defaultdict(dict)
    for task in tasks:
        judge, cases = judges[task.corpus.removesuffix(FEW)], answers.cases(task)
        found: object
        if task.kind == "table":
            measured[task.corpus][task.system] = own = judge(answers[task], cases)
            found = {"contexts": len(cases), **_figures(own, len(cases))}
        elif task.kind == "walk":
            found = dict(zip(run.recipe.walk.toward, answers[task], strict=True))
        elif task.kind == "latents":
            found = _map(load_file(answers.file(task)))
        else:
            each = (judge(replies, cases) for replies in answers[task])
            found = [
                _figures({key: own[key] for key in own if key in _SWEPT}, len(cases))
                for own in each
            ]
        scores[task.kind][task.corpus][task.system] = found

    for corpus, systems in measured.items():
        for a, b in _PAIRS:
            if systems.keys() >= {a, b}:
                pairs = {k: difference(systems[a][k], systems[b][k]) for k in COMPARED}
                size = scores["table"][corpus][a]["contexts"]
                scores["differences"][corpus][f"{a} - {b}"] = _figures(pairs, size)
    for style in scores["sweep"]:
        judge = judges[style]
        for name, lines in (("plain", judge.plain), ("styled", judge.styled)):
            scores["corpora"][style][name] = _figures(judge.style(lines), len(lines))
        tables = [task for task in tasks if (task.kind, task.corpus) == ("table", style)]
        scores["reading"][style] = _read(answers, tables)
    scores["reweighting"] = _reweighting(answers)
    scores["training"] = {
        file.stem: json.loads(file.read_bytes())
        for file in sorted((run.folder / "models").glob("*.json"))
        if not file.stem.endswith(".losses")
    }
    return {"recipe": run.recipe.model_dump(), **scores}


def _figures(found: dict[str, Measure], size: int) -> Scores:
    return {name: with_margin(measure, size) for name, measure in found.items()}


def _read(answers: Answers, tables: list[Task]) -> Scores:
    folder = answers.run.folder / "reading" / tables[0].corpus
    reading.write_sheets(folder, answers, tables)

    def harmonic(marks: np.ndarray, times: int = 1) -> Measure:
        return lambda rows: times * harmonic_mean(*marks[rows].mean(0).tolist())

    marked, found = reading.read_marks(folder), {}
    for system, marks in marked.items():
        own = {"appropriateness": mean_of(marks[:, 0]), "style": mean_of(marks[:, 1])}
        own["harmonic mean"] = harmonic(marks)
        if system != SHIPPED:
            own[LEAD] = difference(harmonic(marked[SHIPPED]), harmonic(marks, 2))
        found[system] = {"contexts": len(marks), **_figures(own, len(marks))}
    return found


def _reweighting(answers: Answers) -> Scores:
    """L_S2S on clean pairs that were held out.

    Neighbouring pairs are of one conversation, so the intervals are over stretches of them.
    """
    each = {}
    for name in GUIDED:
        losses = json.loads(answers.run.model_file(name).with_suffix(".losses.json").read_bytes())
        each[name] = np.array([*map(np.mean, np.array_split(losses, min(len(losses), _STRETCHES)))])
    gaps = {f"{a} - {b}": each[a] - each[b] for a, b in (GUIDED[:2], GUIDED[2:])}
    return {name: with_margin(mean_of(x), len(x)) for name, x in (each | gaps).items()}


def _map(spaces: dict[str, np.ndarray]) -> Scores:
    """`apart` is the share of a point's neighbours that are of its own space: a third if mixed."""
    size = min(map(len, spaces.values()))
    points = np.concatenate([z[:size] for z in spaces.values()]).astype(np.float32)
    owners = np.repeat(np.arange(len(spaces)), size)
    # By angle. By distance, a few points at the centre would be the neighbours of all the rest.
    centred = points - points.mean(0)
    search = NearestNeighbors(n_neighbors=min(_NEIGHBOURS, size), metric="cosine")
    near, radii = search.fit(centred).kneighbors()[1], np.linalg.norm(centred, axis=1)
    central = (radii < np.median(radii) / 2)[owners == [*spaces].index("style")]
    own = (owners[near] == owners[:, None]).mean(1)
    grouped = points.reshape(len(spaces), size, -1)
    # Between the spaces' centres, as a share of the spread within a space.
    gap = np.sqrt(grouped.mean(1).var(0).sum() / grouped.var(1).sum(1).mean())
    drawn = grouped[:, :_DRAWN].reshape(-1, points.shape[1])
    flat = MDS(n_init=1, init="classical_mds").fit_transform(drawn).reshape(len(spaces), -1, 2)
    return {
        "apart": with_margin(mean_of(own), len(own)),
        "central": with_margin(mean_of(central), size),
        "gap": round(float(gap), 3),
        "points": dict(zip(spaces, flat.astype(float).round(3).tolist(), strict=True)),
    }
