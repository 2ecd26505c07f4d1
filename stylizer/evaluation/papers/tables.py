"""The papers' tables in Markdown, from a run's scores, with the published figures beside them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from stylizer.evaluation.markdown import markdown
from stylizer.text.words import load_data

Scores = dict[str, Any]

NAMES = {
    "rand": "Rand",
    "retrieval": "Retrieval",
    "human": "Human",
    "s2s": "S2S",
    "s2s_lm": "S2S+LM",
    "mtask": "MTask",
    "spacefusion": "SpaceFusion",
    "stylefusion": "StyleFusion",
    "fewguide": "FewGuide",
    "fewguide_unweighted": "FewGuide, not reweighted",
    "corrupted": "FewGuide, corrupted pairs",
    "corrupted_unweighted": "FewGuide, corrupted, not reweighted",
    "shipped": "The shipped model",
}
_READ = "appropriateness", "style", "harmonic mean"
_STYLE = "neural", "ngram", "count"
_FULL = *_STYLE, "BLEU1", "BLEU2", "BLEU3", "BLEU4", "entropy4", "distinct1", "distinct2"
_FEW = "neural", "BLEU1", "BLEU2", "distinct1", "distinct2"
_FIGURES = {
    3: "style against the radius",
    4: "finer styles against the radius",
    5: "BLEU4 against the radius",
    6: "the latent spaces",
}


def page(scores: Scores) -> str:
    return "\n\n".join(_blocks(scores)) + "\n"


def _blocks(scores: Scores) -> Iterator[str]:
    published, recipe = load_data(Path(__file__).with_name("published.yaml")), scores["recipe"]

    def tables(kind: str, columns: Sequence[str], few: bool = False) -> Iterator[str]:
        for corpus, rows in scores[kind].items():
            if corpus.endswith(".few") == few:
                yield f"### {corpus.removesuffix('.few')}"
                yield _table(rows, columns, published[kind].get(corpus, {}))

    yield "# The papers' tables and figures"
    yield (
        "Written by `stylizer reproduce`. Each figure has its 95% interval over the test contexts, "
        "then the published figure in brackets where there is one. The shipped model answers the "
        "first 200 contexts only, which flatters its distinct-n and lowers its entropy."
    )
    yield "## StyleFusion, Table 2: walking toward a sentence"
    for corpus, systems in scores.get("walk", {}).items():
        yield f'The context is "Do you want to play a game?", and the style is {corpus}.'
        walks = systems["stylefusion"]
        rows = {
            f"{radius:g}": {f"toward: {target}": said[at] for target, said in walks.items()}
            for at, radius in enumerate(recipe["radii"])
        }
        yield markdown(rows, "ρ")
    yield "## StyleFusion, Table 5: blind reading, by models"
    yield from tables("reading", _READ)
    yield "## StyleFusion, Table 6: automatic measures"
    yield from tables("table", _FULL)
    for number, title in _FIGURES.items():
        yield f"## StyleFusion, Figure {number}: {title}\n\n![{title}](figure-{number}.png)"
    yield "`apart` is the share of a point's ten nearest neighbours that are of its own space."
    yield "`gap` is the spread of the three spaces' centres, over the spread within a space."
    maps = scores.get("latents", {})
    rows = {f"{NAMES[s]}, {c}": own for c, systems in maps.items() for s, own in systems.items()}
    yield _table(rows, ("apart", "gap"), {})
    yield f"## FewGuide, Table 1: {recipe['few_examples']} examples of the style"
    yield from tables("table", _FEW, few=True)
    yield "## Reweighting: the generation loss on clean held-out pairs, in nats a token"
    yield _table({name: {"loss": x} for name, x in scores["reweighting"].items()}, ["loss"], {})
    yield "## Paired differences"
    rows = {
        f"{c}: {pair}": x for c, own in scores["differences"].items() for pair, x in own.items()
    }
    yield _table(rows, ("neural", "BLEU1", "BLEU2", "BLEU4"), {})


def _table(rows: Scores, columns: Sequence[str], published: dict[str, list[str]]) -> str:
    def cell(system: str, at: int) -> str:
        figure = rows[system][columns[at]]
        if not isinstance(figure, list):
            return f"{figure:.2f}"
        places = 1 if abs(figure[0]) >= 3 and columns[at] != "loss" else 2 + (columns[at] == "loss")
        beside = f" ({published[system][at]})" if system in published else ""
        return f"{figure[0]:.{places}f} ± {figure[1]:.{places}f}{beside}"

    if not rows:
        return "The sheets in the run's `reading` folder have not been marked."
    return markdown(
        {NAMES.get(s, s): {name: cell(s, at) for at, name in enumerate(columns)} for s in rows}
    )
