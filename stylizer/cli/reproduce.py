"""`stylizer reproduce`"""

import json
from pathlib import Path
from typing import Any

import click

from stylizer.cli.context import FOLDER, make_folder
from stylizer.cli.train import train_gru
from stylizer.errors import StylizerError, need_extra
from stylizer.paths import bundled


@click.command()
@click.argument("report", type=Path)
@click.option("--run", type=Path, metavar="DIR", help="Train and answer there, or go on doing so.")
@click.option("--corpora", type=FOLDER, help="The folder of the files that the recipe names.")
@click.option("--recipe", type=Path, metavar="FILE", help="Default: the one for 2 cores.")
def reproduce(report: Path, run: Path | None, corpora: Path | None, recipe: Path | None) -> None:
    """Write both papers' tables and figures to the folder REPORT.

    Without --run they are drawn again from the scores.json that is there.
    """
    need_extra("papers", "matplotlib", "sklearn", "torch")
    from stylizer.evaluation.papers import figures, tables

    kept = report / "scores.json"
    if run:
        make_folder(report)
        kept.write_text(json.dumps(_scores(run, corpora, recipe), separators=(",", ":")))
    elif not kept.is_file():
        raise StylizerError(f"{report} holds no scores.json; give --run and --corpora to make it.")
    scores = json.loads(kept.read_bytes())
    (report / "README.md").write_text(tables.page(scores), "utf-8")
    figures.draw(scores, report)
    click.echo(f"The tables are in {report / 'README.md'}.")


def _scores(folder: Path, corpora: Path | None, recipe: Path | None) -> dict[str, Any]:
    from tqdm import tqdm

    from stylizer.evaluation.papers.answers import Answers, tasks
    from stylizer.evaluation.papers.scores import score
    from stylizer.training.papers.data import sentences_of
    from stylizer.training.papers.trainer import Trainer, model_names

    run = train_gru(recipe, corpora, folder, models=())
    assert corpora
    answers, wanted, trainer = Answers(run, corpora), [*tasks(run.recipe)], Trainer(run)
    if not all(answers.file(task).exists() for task in wanted):
        for name in model_names(run.recipe):
            trainer.train(name)
    for task in tqdm(wanted, "Answering", disable=None):
        answers.work_out(task)
    for style in run.recipe.styles:
        trainer.train(f"classifier-judge-{style}")
    labels = bundled("configs") / "recipes" / "finer_styles.txt"
    return score(answers, wanted, labels, sentences_of(run.recipe, corpora))
