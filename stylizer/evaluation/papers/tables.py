"""The papers' tables in Markdown, from a run's scores, with the published figures beside them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from stylizer.evaluation.markdown import markdown
from stylizer.text.words import load_data

Scores = dict[str, Any]  # A figure in it is [value, half the width of its 95% interval].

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
LEAD = "lead over twice"
COMPARED = "neural", "ngram", "count", "BLEU1", "BLEU2", "BLEU4"
_SOUND = "weight on sound pairs"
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
    head = (
        "# The papers' tables and figures\n\n"
        "Written by `stylizer reproduce`. Each figure has its 95% interval over the test contexts, "
        "then the published figure in brackets where there is one. Fewer contexts raise distinct-n "
        "and lower entropy, so compare those only between rows with as many."
    )
    published = load_data(Path(__file__).with_name("published.yaml"))
    fused = _stylefusion(scores, published) if scores.get("sweep") else ()
    return "\n\n".join([head, *fused, *_fewguide(scores, published), *_details(scores)]) + "\n"


def has_finer_styles(scores: Scores) -> bool:
    return all("formal" in levels["plain"] for levels in scores["corpora"].values())


def _stylefusion(scores: Scores, published: Scores) -> Iterator[str]:
    recipe = scores["recipe"]
    yield "## StyleFusion, Table 2: walking toward a sentence"
    for corpus, systems in scores["walk"].items():
        yield f'The context is "{recipe["walk"]["context"]}", and the style is {corpus}.'
        walks = systems["stylefusion"]
        rows = {
            f"{radius:g}": {f"toward: {target}": said[at] for target, said in walks.items()}
            for at, radius in enumerate(recipe["radii"])
        }
        yield markdown(rows, "ρ")
    yield "## StyleFusion, Table 5: blind reading, by models"
    yield f"`{LEAD}` is the shipped model's harmonic mean, less twice that of the row."
    yield from _by_style(scores["reading"], (*_READ, LEAD), published["reading"])
    yield f"## StyleFusion, Table 6: automatic measures, at ρ = {recipe['radius']:g}"
    yield from _by_style(scores["table"], _FULL, published["table"])
    for number, title in _FIGURES.items():
        yield f"## StyleFusion, Figure {number}: {title}"
        yield f"In the paper, {published['figures'][str(number)]}"
        drawn = number != 4 or has_finer_styles(scores)
        yield f"![{title}](figure-{number}.png)" if drawn else "These corpora have no such labels."
    yield (
        "`gap` is the spread of the three spaces' centres, over the spread within a space. "
        "`apart` is the share of a point's ten nearest neighbours, by angle, that are of its own "
        "space: a third if they are fully mixed. `central` is the share of styled sentences within "
        "half the usual distance from the centre of all."
    )
    maps = scores["latents"]
    rows = {f"{NAMES[s]}, {c}": own for c, systems in maps.items() for s, own in systems.items()}
    yield _table(rows, ("gap", "apart", "central"), {})


def _fewguide(scores: Scores, published: Scores) -> Iterator[str]:
    yield f"## FewGuide, Table 1: {scores['recipe']['few_examples']} examples of the style"
    yield from _by_style(scores["table"], _FEW, published["table"], few=True)
    yield "## Reweighting: the generation loss on clean held-out pairs, in nats a token"
    yield _table({name: {"loss": x} for name, x in scores["reweighting"].items()}, ["loss"], {})


def _details(scores: Scores) -> Iterator[str]:
    yield "## Paired differences"
    rows = {
        f"{c}: {pair}": x for c, own in scores["differences"].items() for pair, x in own.items()
    }
    yield _table(rows, COMPARED, {})
    yield "## Training"
    yield (
        "Losses on held-out conversations, in nats a token. A model that reads its context does "
        "worse with a wrong one. FewGuide's are lower, as it also sees its guidance. The last "
        "column is the weight that reweighting would give the sound half of a training batch "
        "whose other half has wrong contexts."
    )
    rows = {
        name: {**own["validation"], "minutes": round(own["seconds"] / 60)}
        for name, own in scores["training"].items()
        if name in NAMES
    }
    yield _table(rows, ("s2s", "s2s, wrong context", "minutes", _SOUND), {})


def _by_style(
    corpora: Scores, columns: Sequence[str], published: Scores, *, few: bool = False
) -> Iterator[str]:
    for corpus, rows in corpora.items():
        if corpus.endswith(".few") == few:
            yield f"### {corpus.removesuffix('.few')}"
            yield _table(rows, (*columns, "contexts"), published.get(corpus, {}))


def _table(rows: Scores, columns: Sequence[str], published: dict[str, list[str]]) -> str:
    def cell(system: str, at: int) -> str:
        figure = rows[system].get(columns[at], "")
        if not isinstance(figure, list):
            return f"{figure:.2f}" if isinstance(figure, float) else str(figure)
        places = 1 if abs(figure[0]) >= 3 and columns[at] != "loss" else 2 + (columns[at] == "loss")
        beside = "".join(f" ({each})" for each in published.get(system, [])[at : at + 1])
        return f"{figure[0]:.{places}f} ± {figure[1]:.{places}f}{beside}"

    if not rows:
        return "The sheets in the run's `reading` folder have not been marked."
    return markdown(
        {NAMES.get(s, s): {name: cell(s, at) for at, name in enumerate(columns)} for s in rows}
    )
