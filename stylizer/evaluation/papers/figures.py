"""StyleFusion's Figures 3 to 6, from a run's scores."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from stylizer.evaluation.papers.tables import NAMES, Scores, has_finer_styles

_SPACES = {
    "context": ("#e0a800", "z_S2S(x)"),
    "response": ("#d1495b", "z_AE(y)"),
    "style": ("#00798c", "z_AE(s)"),
}


def draw(scores: Scores, folder: Path) -> None:
    if scores.get("sweep"):
        figures = {
            3: _styles(scores, ("neural", "ngram", "count")),
            5: _relevance(scores),
            6: _maps(scores),
        }
        if has_finer_styles(scores):
            figures[4] = _styles(scores, ("formal", "emotional", "technical"))
        for number, figure in figures.items():
            figure.savefig(folder / f"figure-{number}.png", dpi=80)


def _grid(rows: int, columns: int) -> tuple[Figure, np.ndarray]:
    figure = Figure((3.8 * columns, 3 * rows), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False)


def _legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4)


def _line(axes: Axes, scores: Scores, sweep: list[Scores], measure: str, label: str) -> None:
    values, margins = np.array([each[measure] for each in sweep]).T
    axes.errorbar(scores["recipe"]["radii"], values, margins, label=label, marker="o", capsize=3)
    axes.set_xlabel("ρ")


def _styles(scores: Scores, measures: Sequence[str]) -> Figure:
    figure, grid = _grid(len(scores["sweep"]), len(measures))
    for row, (style, systems) in zip(grid, scores["sweep"].items(), strict=True):
        for axes, measure in zip(row, measures, strict=True):
            for system, sweep in systems.items():
                _line(axes, scores, sweep, measure, NAMES[system])
            for name, dashes, label in (
                ("plain", ":", "conversations"),
                ("styled", "--", "corpus"),
            ):
                level = scores["corpora"][style][name][measure][0]
                axes.axhline(level, color="grey", linestyle=dashes, label=label)
            axes.set_title(f"{style}: {measure}")
    _legend(figure, grid[0, 0])
    return figure


def _relevance(scores: Scores) -> Figure:
    figure, [row] = _grid(1, len(scores["sweep"]))
    for axes, style in zip(row, scores["sweep"], strict=True):
        for kind, label in (("sweep", "stylized references"), ("plain-sweep", "plain references")):
            _line(axes, scores, scores[kind][style]["stylefusion"], "BLEU4", label)
        axes.set_title(f"{style}: StyleFusion's BLEU4")
    _legend(figure, row[0])
    return figure


def _maps(scores: Scores) -> Figure:
    figure, grid = _grid(len(scores["latents"]), 3)
    for row, (style, systems) in zip(grid, scores["latents"].items(), strict=True):
        for axes, (system, found) in zip(row, systems.items(), strict=True):
            for space, (colour, label) in _SPACES.items():
                axes.scatter(*np.array(found["points"][space]).T, s=8, c=colour, label=label)
            axes.set(title=f"{style}: {NAMES[system]}", xticks=[], yticks=[])
    _legend(figure, grid[0, 0])
    return figure
