"""Trains a run's models, each once. What does not depend on the style is shared."""

import json
import random
import time
import zlib
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file
from torch import Tensor

from stylizer.errors import StylizerError
from stylizer.gru.network import Classifier, Network, Stack
from stylizer.gru.recipe import Recipe
from stylizer.gru.run import FEW, Run, classifier_data
from stylizer.gru.systems import GUIDED, STYLED
from stylizer.models.device import has_fast_bfloat16
from stylizer.training import losses
from stylizer.training.loop import Step, is_leader, optimise, process_count, wait_for_leader
from stylizer.training.papers import objectives
from stylizer.training.papers.data import Data, Pairs, prepare
from stylizer.training.papers.objectives import StyleCorpus, Triples

Kind = TypeVar("Kind", bound=Stack)

_OBJECTIVES = {
    "s2s": objectives.s2s,
    "autoencoder": objectives.autoencoder,
    "lm": objectives.language_model,
    "mtask": objectives.mtask,
    "spacefusion": objectives.spacefusion,
    "stylefusion": objectives.stylefusion,
}
_FIRST_STAGE = {"mtask": "mtask", "spacefusion": "spacefusion", "stylefusion": "spacefusion"}
_CLASSIFIER_UNITS = 32
_CLASSIFIER_RATE = 0.003
_ENCODED = 4096
_PROBED = 40  # Batches.


def open_run(recipe: Recipe, corpora: Path, out: Path) -> Run:
    """Prepares the data the first time. The recipe is written last, to say that it is whole."""
    kept = out / "recipe.json"
    with FileLock(out / "recipe.lock"):
        if not kept.exists():
            prepare(recipe, corpora, out)
        elif Run(out).recipe.of_training() != recipe.of_training():
            raise StylizerError(f"{out} holds a run of another recipe; name another folder.")
        kept.with_suffix(".part").write_text(recipe.model_dump_json(), "utf-8")
        kept.with_suffix(".part").replace(kept)
    (out / "models").mkdir(exist_ok=True)
    return Run(out)


def train_model(folder: Path, name: str) -> None:
    """With the classifier that ranks its answers, if it has a corpus."""
    trainer, (kind, _, corpus) = Trainer(Run(folder)), name.partition("-")
    trainer.train(name)
    if kind in STYLED and corpus:
        trainer.train(f"classifier-{corpus}")


def model_names(recipe: Recipe) -> list[str]:
    """Each after those that it needs."""
    names = ["spacefusion", "mtask", "autoencoder", "s2s", *GUIDED]
    for name, style in recipe.styles.items():
        names += [f"{kind}-{name}{FEW}" for kind in ("classifier", "lm", "mtask", "stylefusion")]
        if not style.few_only:
            names += [f"{kind}-{name}" for kind in ("classifier", "lm", *STYLED)]
    return names


class Trainer:
    def __init__(self, run: Run) -> None:
        self._run, self._recipe = run, run.recipe

    def train(self, name: str) -> None:
        """Trains the model, and first any that it needs, unless that has been done."""
        file = self._run.model_file(name)
        # The processes of `torchrun` train one model together. Any others wait for each other.
        with nullcontext() if process_count() > 1 else FileLock(file.with_suffix(".lock")):
            if not file.exists():
                self._train(name)

    def _train(self, name: str) -> None:
        kind, _, corpus = name.partition("-")
        torch.manual_seed(self._recipe.seed + zlib.crc32(name.encode()))
        if kind == "classifier":
            self._classifier(name, corpus)
        elif kind in GUIDED:
            self._fewguide(name)
        else:
            self._generator(name, kind, corpus)

    @cached_property
    def data(self) -> Data:
        return Data.load(self._run.folder)

    def _generator(self, name: str, kind: str, corpus: str) -> None:
        recipe, train = self._recipe, self.data.train
        goes_on = corpus and kind in _FIRST_STAGE
        network = self._trained(_FIRST_STAGE[kind]) if goes_on else self._fresh(Network)
        style = StyleCorpus(self._run, corpus) if corpus else None

        def step(rng: random.Random) -> Tensor:
            pairs = train(torch.randint(len(train.replies), [recipe.batch]))
            return _OBJECTIVES[kind](network, pairs, style.batch(rng) if style else None)

        def validation() -> dict[str, float]:
            held = self.data.validation
            misled = held._replace(contexts=held.contexts.roll(len(held.contexts) // 2, 0))
            return {
                "s2s": float(objectives.s2s(network, held, None)),
                "s2s, wrong context": float(objectives.s2s(network, misled, None)),
                "autoencoder": float(objectives.autoencoder(network, held, None)),
            }

        stage = "few" if corpus.endswith(FEW) else "style" if corpus else "conversation"
        count = getattr(recipe.steps, kind if kind == "autoencoder" else stage)
        self._fit(name, network, step, count, recipe.learning_rate, validation)

    def _fewguide(self, name: str) -> None:
        recipe, network = self._recipe, self._trained("autoencoder")
        network.guided_state.load_state_dict(network.out.state_dict())
        torch.nn.init.zeros_(network.guided_context.weight)
        trusted, validation, sound = self._triples(network)
        train, count = sound, recipe.steps.fewguide
        if name.startswith("corrupted"):
            train, count = _corrupted(sound, recipe.corrupted_share), recipe.steps.corrupted

        def step(_: random.Random) -> Tensor:
            batch = train.batch(recipe.batch)
            guide = None if name.endswith("unweighted") else trusted.batch(recipe.batch)
            return objectives.fewguide(network, batch, guide)

        def measures() -> dict[str, float]:
            each = validation.generation_losses(network)
            misled = _corrupted(validation, 1).generation_losses(network)
            kept = json.dumps([round(value, 4) for value in each.tolist()])
            self._run.model_file(name).with_suffix(".losses.json").write_text(kept)
            return {
                "s2s": float(each.mean()),
                "s2s, wrong context": float(misled.mean()),
                "weight on sound pairs": _sound_share(network, sound, trusted, recipe.batch),
            }

        self._fit(name, network, step, count, recipe.learning_rate, measures)

    @torch.no_grad()
    def _triples(self, searcher: Network) -> list[Triples]:
        """Trusted, validation and training triples. Guidance is another training reply."""
        parts = self.data.trusted, self.data.validation, self.data.train
        every = Pairs(*map(torch.cat, zip(*parts, strict=True)))
        file = self._run.folder / "guidance.safetensors"
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                different, owners = every.replies.unique(dim=0, return_inverse=True)
                z = torch.cat([*map(searcher.z_ae, different.split(_ENCODED))])
                held = torch.ones(len(z), dtype=torch.bool)
                held[owners[-len(self.data.train.replies) :]] = False
                found = different[losses.guidance_of(z, held.to(z.device)).cpu()[owners]]
                save_file({"guidance": found}, file.with_suffix(".part"))
                file.with_suffix(".part").replace(file)
        guidance = load_file(file)["guidance"]
        guides = guidance.split([len(part.replies) for part in parts])
        return [Triples(p.contexts, g, p.replies) for p, g in zip(parts, guides, strict=True)]

    def _classifier(self, name: str, corpus: str) -> None:
        classifier, half = self._fresh(Classifier, _CLASSIFIER_UNITS), self._recipe.batch // 2
        sides = [self._run.texts(x, nameless=True) for x in classifier_data(self._run, corpus)]
        wanted = (torch.arange(2 * half, device=classifier.device) < half).float()

        def step(_: random.Random) -> Tensor:
            texts = torch.cat([side[torch.randint(len(side), [half])] for side in sides])
            return torch.nn.functional.binary_cross_entropy_with_logits(classifier(texts), wanted)

        # Longer on a handful of examples, it would only learn them by heart.
        count = min(self._recipe.steps.classifier, 30 + 10 * len(sides[0]) // half)
        self._fit(name, classifier, step, count, _CLASSIFIER_RATE, dict)

    def _fit(
        self,
        name: str,
        stack: Stack,
        step: Step,
        count: int,
        rate: float,
        validate: Callable[[], dict[str, float]],
    ) -> None:
        file, started = self._run.model_file(name), time.monotonic()
        unused = () if name in GUIDED else ("guided",)
        weights = {key: w for key, w in stack.named_parameters() if not key.startswith(unused)}
        quickened = torch.autocast("cpu", enabled=has_fast_bfloat16(torch.device("cpu")))
        # With and without reweighting, FewGuide sees the same batches.
        run = name.removesuffix("_unweighted"), self._recipe.of_training()
        checkpoint = file.with_suffix(".pt")
        found = optimise(weights, [quickened(step)] * count, rate, checkpoint, run, decay=False)
        if is_leader():
            tenth = max(1, count // 10)
            with torch.no_grad():
                record = {
                    "first": sum(found[:tenth]) / tenth,
                    "last": sum(found[-tenth:]) / tenth,
                    "validation": validate(),
                    "seconds": round(time.monotonic() - started),
                }
            file.with_suffix(".json").write_text(json.dumps(record))
            stack.save(file)
            checkpoint.unlink()
        wait_for_leader()

    def _trained(self, name: str) -> Network:
        self.train(name)
        return self._run.network(name)

    def _fresh(self, kind: type[Kind], units: int | None = None) -> Kind:
        return kind.fresh(len(self._run.vocabulary.words), units or self._recipe.units)


@torch.enable_grad()
def _sound_share(network: Network, sound: Triples, trusted: Triples, size: int) -> float:
    """What reweighting gives the sound half of a batch whose other half has wrong contexts."""
    torch.manual_seed(0)
    shares = []
    for _ in range(_PROBED):
        batch, half = sound.batch(size), size // 2
        batch.contexts[half:] = sound.batch(size - half).contexts
        weights = objectives.sample_weights(network, batch, trusted.batch(size))
        shares.append(float(weights[:half].sum()))
    return fmean(shares)


def _corrupted(triples: Triples, share: float) -> Triples:
    """That share of the samples get another's context."""
    generator, size = torch.Generator().manual_seed(0), len(triples.replies)
    wrong = torch.rand(size, 1, generator=generator) < share
    others = triples.contexts[torch.randperm(size, generator=generator)]
    return Triples(others.where(wrong, triples.contexts), triples.guidance, triples.replies)
