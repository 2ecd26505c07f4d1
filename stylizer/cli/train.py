"""`stylizer train` and `stylizer persona fit`"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stylizer.cli.context import FOLDER, jobs_option, make_folder, open_stylizer
from stylizer.errors import StylizerError, need_extra
from stylizer.paths import bundled, cache_dir
from stylizer.settings import Settings, read_yaml

if TYPE_CHECKING:
    from stylizer.gru.run import Run

_STAGES = "lexicon", "classifiers", "adapter", "critic", "scorecard", "dialogue"


@click.command()
@click.argument("stages", nargs=-1, type=click.Choice([*_STAGES, "gru"]))
@click.option("--out", type=Path, required=True, metavar="DIR", help="For weights and checkpoints.")
@click.option("--data", type=FOLDER, default="data", help="Holds voices and labels.")
@click.option("--corpora", type=FOLDER, help="The public corpora of data/README.md.")
@click.option("--recipe", type=Path, metavar="FILE", help="Default: the shipped weights'.")
@click.option("--model", "models", multiple=True, help="For `gru`: train only this one.")
@jobs_option
@click.pass_obj
def train(
    settings: Path | None,
    stages: tuple[str, ...],
    out: Path,
    data: Path,
    corpora: Path | None,
    recipe: Path | None,
    models: tuple[str, ...],
    jobs: int | None,
) -> None:
    """Train the shipped weights, or some stages of them. Run it again to resume.

    The stage `gru` stands alone, and trains the papers' own models from scratch.
    """
    if "gru" in stages:
        if len(stages) > 1:
            raise click.UsageError("The stage `gru` goes with no other.")
        train_gru(open_gru_run(recipe, corpora, out, models), models, jobs)
        click.echo(f"The models are in {out}.")
        return
    threads = _start_torch(Settings.load(settings))
    from stylizer.models.encoder import Encoder
    from stylizer.training import adapter, classifiers, critic, dialogue, labels, lexicon, scorecard
    from stylizer.training.loop import is_leader
    from stylizer.training.recipe import Recipe
    from stylizer.training.voices import read_voices

    stages, first = stages or _STAGES, out / "adapter"
    if "lexicon" in stages and not corpora:
        raise StylizerError("The lexicon is counted from the public corpora; give --corpora.")
    if "critic" in stages and not ("adapter" in stages or (first / "heads.safetensors").exists()):
        raise StylizerError(f"The critic goes on from the adapter stage, which {out} lacks.")
    chosen = read_yaml(Recipe, recipe) if recipe else Recipe()
    voices = read_voices(data / "voices" / "train", corpora)
    make_folder(first)

    encoder = Encoder(threads)
    if is_leader() and corpora and "lexicon" in stages:
        click.echo("Counting words.", err=True)
        lexicon.write_lexicon(lexicon.training_text(voices, corpora), out)
        lexicon.write_plain_replies(voices, out)
    if is_leader() and "classifiers" in stages:
        click.echo("Training the classifiers.", err=True)
        classifiers.train_mood(data / "labels", encoder, out)
        labelled = voices + read_voices(data / "voices" / "unpaired")
        classifiers.train_marks(labelled, data / "labels", encoder, out)
        classifiers.train_registers(labelled, data / "labels", encoder, out)
    if "adapter" in stages:
        adapter.train_adapter(voices, chosen, encoder, first)
    if "critic" in stages or "scorecard" in stages:
        replies = data / "labels" / "replies"
        if not (judged := labels.read_judged(replies, voices, corpora)):
            raise StylizerError(f"{replies} holds no marked replies.")
    if "critic" in stages:
        critic.train_critic(voices, judged, chosen, encoder, first, out)
    if is_leader() and "scorecard" in stages:
        scorecard.train_scorecard(judged, encoder, out)
    if "dialogue" in stages:
        dialogue.train_dialogue(data / "chat", chosen, out)
    click.echo(f"The weights are in {out}.")


def open_gru_run(
    recipe: Path | None, corpora: Path | None, out: Path, models: Sequence[str] = ()
) -> "Run":
    """`models` are checked first, as preparing the data takes a while."""
    need_extra("papers", "joblib", "torch")
    from stylizer.gru.recipe import Recipe
    from stylizer.training.papers.trainer import model_names, open_run

    if not corpora:
        raise StylizerError("Give --corpora, the folder of the files that the recipe names.")
    chosen = read_yaml(Recipe, recipe or bundled("configs") / "recipes" / "gru-small.yaml")
    names = model_names(chosen)
    if unknown := set(models) - set(names):
        raise StylizerError(f"The recipe has no model {min(unknown)!r}; try {', '.join(names)}.")
    make_folder(out)
    return open_run(chosen, corpora, out)


def train_gru(run: "Run", models: Sequence[str], jobs: int | None) -> None:
    """With no `models`, all the recipe's."""
    from stylizer.training.papers import workers
    from stylizer.training.papers.trainer import model_names, train_model

    workers.each(partial(train_model, run.folder), models or model_names(run.recipe), jobs)


@click.command()
@click.argument("name")
@click.option("--steps", type=click.IntRange(1), default=200, show_default=True)
@click.option("--undo", is_flag=True, help="Drop what was fitted.")
def fit(name: str, steps: int, undo: bool) -> None:
    """Train on one large corpus, for a few minutes. No persona needs this."""
    from stylizer.store.chunks import digest_of

    stylizer = open_stylizer()
    examples = stylizer.personas.examples(name)
    digest = digest_of(examples)
    if undo:
        stylizer.personas.set_fit(name, digest, None)
        click.echo(f"{name} is no longer fitted.")
        return
    threads = _start_torch(stylizer.settings)
    from stylizer.models.encoder import Encoder
    from stylizer.persona import adapter_name, pack_fit, unpack_fit
    from stylizer.training.fit import fit_persona

    checkpoint = cache_dir() / "fits" / f"{digest[:16]}-{adapter_name()[:16]}-{steps}.pt"
    make_folder(checkpoint.parent)
    current = [row for rows in unpack_fit(stylizer.personas.state(name).fit) for row in rows]
    found = fit_persona(examples, steps, Encoder(threads), checkpoint, current)
    if better := found.after < found.before:
        stylizer.personas.set_fit(name, digest, pack_fit(found.soft_tokens))
    checkpoint.unlink()
    change = f"The loss on held-out lines went from {found.before:.2f} to {found.after:.2f}"
    click.echo(f"{change}, so {name} {'now uses the fit' if better else 'stays as it was'}.")


def _start_torch(settings: Settings) -> int:
    need_extra("train", "peft", "torch", "transformers")
    import torch

    if settings.threads:
        torch.set_num_threads(settings.threads)
    return settings.threads
