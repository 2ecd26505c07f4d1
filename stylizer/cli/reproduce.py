"""`stylizer reproduce`"""

import json
from functools import partial
from pathlib import Path
from typing import Any

import click

from stylizer.cli.context import FOLDER, jobs_option, make_folder
from stylizer.cli.train import open_gru_run, train_gru
from stylizer.errors import StylizerError, need_extra
from stylizer.paths import bundled


@click.command()
@click.argument("report", type=Path)
@click.option("--run", type=Path, metavar="DIR", help="Train and answer there, or go on doing so.")
@click.option("--corpora", type=FOLDER, help="The folder of the files that the recipe names.")
@click.option("--recipe", type=Path, metavar="FILE", help="Default: the one for 2 cores.")
@jobs_option
def reproduce(
    report: Path, run: Path | None, corpora: Path | None, recipe: Path | None, jobs: int | None
) -> None:
    """Write both papers' tables and figures to the folder REPORT.

    Without --run they are drawn again from the scores.json that is there.
    """
    need_extra("papers", "matplotlib", "sklearn", "torch")
    from stylizer.evaluation.papers import figures, tables

    kept = report / "scores.json"
    if run:
        make_folder(report)
        kept.write_text(json.dumps(_scores(run, corpora, recipe, jobs), separators=(",", ":")))
    elif not kept.is_file():
        raise StylizerError(f"{report} holds no scores.json; give --run and --corpora to make it.")
    scores = json.loads(kept.read_bytes())
    (report / "README.md").write_text(tables.page(scores), "utf-8")
    figures.draw(scores, report)
    click.echo(f"The tables are in {report / 'README.md'}.")


def _scores(
    folder: Path, corpora: Path | None, recipe: Path | None, jobs: int | None
) -> dict[str, Any]:
    from tqdm import tqdm

    from stylizer.evaluation.papers.answers import SHIPPED, Answers, tasks, work_out
    from stylizer.evaluation.papers.scores import score
    from stylizer.training.papers import workers
    from stylizer.training.papers.data import sentences_of
    from stylizer.training.papers.trainer import Trainer

    run = open_gru_run(recipe, corpora, folder)
    assert corpora
    answers, wanted = Answers(run, corpora), [*tasks(run.recipe)]
    missing = [task for task in wanted if not answers.file(task).exists()]
    if ours := [task for task in missing if task.system != SHIPPED]:
        train_gru(run, (), jobs)
        workers.each(partial(work_out, folder, corpora), tqdm(ours, "Answering"), jobs)
    for task in tqdm([x for x in missing if x not in ours], "The shipped model", disable=None):
        answers.work_out(task)  # It uses every core by itself.
    for style in run.recipe.styles:
        Trainer(run).train(f"classifier-judge-{style}")
    labels = bundled("configs") / "recipes" / "finer_styles.txt"
    return score(answers, wanted, labels, sentences_of(run.recipe, corpora))
