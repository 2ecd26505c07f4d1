"""`stylizer train`"""

import importlib.util
from pathlib import Path

import click

from stylizer.errors import StylizerError
from stylizer.settings import Settings, read_yaml

_STAGES = "lexicon", "classifiers", "adapter"
_folder = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("stages", nargs=-1, type=click.Choice(_STAGES))
@click.option("--out", type=Path, required=True, metavar="DIR", help="For weights and checkpoints.")
@click.option("--data", type=_folder, default="data", help="Holds voices and labels.")
@click.option("--corpora", type=_folder, help="The public corpora of data/README.md.")
@click.option("--recipe", type=Path, metavar="FILE", help="Default: the shipped adapter's.")
@click.pass_obj
def train(
    settings: Path | None,
    stages: tuple[str, ...],
    out: Path,
    data: Path,
    corpora: Path | None,
    recipe: Path | None,
) -> None:
    """Train the shipped weights, or some stages of them. Run it again to resume."""
    if not all(map(importlib.util.find_spec, ("peft", "torch", "transformers"))):
        raise StylizerError("Training needs more packages: pip install '.[train]' in the checkout.")
    import torch

    from stylizer.models.encoder import Encoder
    from stylizer.training import adapter, classifiers, lexicon
    from stylizer.training.recipe import Recipe
    from stylizer.training.voices import read_voices

    stages = stages or _STAGES
    if "lexicon" in stages and not corpora:
        raise StylizerError("The lexicon is counted from the public corpora; give --corpora.")
    chosen = read_yaml(Recipe, recipe) if recipe else Recipe()
    voices = read_voices(data / "voices" / "train", corpora)
    if threads := Settings.load(settings).threads:
        torch.set_num_threads(threads)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StylizerError(f"Cannot write to {out}: {error.strerror}.") from error

    encoder = Encoder(threads)
    if corpora and "lexicon" in stages:
        click.echo("Counting words.", err=True)
        lexicon.write_lexicon(lexicon.training_text(voices, corpora), out)
    if "classifiers" in stages:
        click.echo("Training the classifiers.", err=True)
        classifiers.train_mood(data / "labels", encoder, out)
        labelled = voices + read_voices(data / "voices" / "unpaired")
        classifiers.train_marks(labelled, data / "labels", encoder, out)
        classifiers.train_registers(labelled, data / "labels", encoder, out)
    if "adapter" in stages:
        adapter.train_adapter(voices, chosen, encoder, out)
    click.echo(f"The weights are in {out}.")
