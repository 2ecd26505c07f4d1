"""Every system's answers to the test contexts. Each is worked out once, and kept in the run."""

import json
import random
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from pydantic import BaseModel, Field
from safetensors.torch import save_file

from stylizer.errors import StylizerError
from stylizer.gru.recipe import Recipe
from stylizer.gru.run import FEW, Run
from stylizer.gru.systems import GUIDED, STYLED, System
from stylizer.gru.vocabulary import join, split
from stylizer.training.papers.data import Data, read_rows

DRAWN = "rand", "retrieval", "human"
SHIPPED = "shipped"
SWEPT = "mtask", "stylefusion"
_MAPPED = 300  # Points of each latent space.
_SHIPPED_CONTEXTS = 200


class Case(BaseModel):
    context: list[str] = Field(min_length=1)
    references: list[str] = Field(min_length=2)  # The first is Human's, and scores nobody.


class Task(NamedTuple):
    kind: str  # `table`, `sweep`, `plain-sweep`, `walk` or `latents`.
    system: str
    corpus: str

    @property
    def name(self) -> str:
        return f"{self.system}-{self.corpus}"


def tasks(recipe: Recipe) -> Iterator[Task]:
    full = [name for name, style in recipe.styles.items() if not style.few_only]
    for name in full:
        systems = [*DRAWN, "s2s", "s2s_lm", *STYLED, "fewguide", SHIPPED]
        yield from (Task("table", system, name) for system in systems)
        yield from (Task("sweep", system, name) for system in SWEPT)
        yield Task("plain-sweep", "stylefusion", name)
        yield from (Task("latents", system, name) for system in STYLED)
    yield from (Task("walk", "stylefusion", name) for name in full[:1])
    for name in recipe.styles:
        systems = [*DRAWN, "s2s_lm", *SWEPT, *GUIDED, SHIPPED]
        yield from (Task("table", system, name + FEW) for system in systems)


def _shuffled_cases(file: Path, seed: int) -> list[Case]:
    found, rng = read_rows(Case, file), random.Random(seed)
    if not found:
        raise StylizerError(f"{file} holds no test contexts.")
    for case in found:
        rng.shuffle(case.references)
    rng.shuffle(found)
    return found


class Answers:
    def __init__(self, run: Run, corpora: Path) -> None:
        """Reads the test sets at once, so that a bad one is found before any training."""
        self.run, recipe = run, run.recipe
        names = dict.fromkeys([recipe.plain_test, *(x.test for x in recipe.styles.values())])
        self._tests = {name: _shuffled_cases(corpora / name, recipe.seed) for name in names}

    def cases(self, task: Task) -> list[Case]:
        """A shorter list is the start of a longer one."""
        recipe, style = self.run.recipe, task.corpus.removesuffix(FEW)
        name = recipe.plain_test if task.kind == "plain-sweep" else recipe.styles[style].test
        whole = task.kind == "table" and style == task.corpus
        found = self._tests[name][: recipe.contexts if whole else recipe.swept_contexts]
        return found[:_SHIPPED_CONTEXTS] if task.system == SHIPPED else found

    def file(self, task: Task) -> Path:
        """Its name changes with the test cases, and with the settings that the answers rest on."""
        recipe = self.run.recipe
        settings = {
            "table": (recipe.radius, recipe.candidates, recipe.retrieval_pool),
            "walk": (recipe.radii, recipe.walk),
        }.get(task.kind, (recipe.radii, recipe.candidates))
        digest = zlib.crc32(repr((settings, self.cases(task))).encode())
        suffix = "safetensors" if task.kind == "latents" else "json"
        return self.run.folder / "answers" / f"{task.kind}-{task.name}-{digest:08x}.{suffix}"

    def __getitem__(self, task: Task) -> Any:
        """Replies; or a list of them for each radius or, in a walk, for each target."""
        return json.loads(self.file(task).read_bytes())

    @torch.no_grad()
    def work_out(self, task: Task) -> None:
        if (file := self.file(task)).exists():
            return
        file.parent.mkdir(exist_ok=True)
        unfinished = file.with_name(f"{file.name}.part")
        if task.kind == "latents":
            save_file(self._latents(task), unfinished)
        else:
            unfinished.write_text(json.dumps(self._replies(task)))
        unfinished.replace(file)

    def _replies(self, task: Task) -> list[Any]:
        recipe, cases = self.run.recipe, self.cases(task)
        contexts, rng = [case.context for case in cases], random.Random(recipe.seed)
        match task.system:
            case "rand":
                return rng.choices(self.run.sentences(task.corpus), k=len(cases))
            case "human":
                return [join(split(case.references[0])) for case in cases]
            case "retrieval":
                return self._retrieved(task.corpus, contexts, rng)
            case "shipped":
                return self._shipped(task.corpus, contexts)
        system = System(self.run, task.name)
        if task.kind == "walk":
            return [system.toward(recipe.walk.context, s, recipe.radii) for s in recipe.walk.toward]
        if task.kind == "table":
            return system.answer(contexts, recipe.radius)
        return [system.answer(contexts, radius) for radius in recipe.radii]

    def _retrieved(self, corpus: str, contexts: list[list[str]], rng: random.Random) -> list[str]:
        """The sentence that MTask finds likeliest for a token, of a random pool."""
        network, lines = self.run.network(f"mtask-{corpus}"), self.run.sentences(corpus)
        texts, found = self.run.texts(lines), []
        for z in network.z_s2s(self.run.contexts(contexts)):
            pool = rng.sample(range(len(lines)), min(len(lines), self.run.recipe.retrieval_pool))
            best = network.losses(z.repeat(len(pool), 1), texts[pool]).argmin()
            found.append(lines[pool[int(best)]])
        return found

    def _shipped(self, corpus: str, contexts: list[list[str]]) -> list[str]:
        from stylizer import Settings, Stylizer

        def turns(context: list[str]) -> list[dict[str, str]]:
            said = enumerate(reversed(context[-5:]))
            return [
                {"speaker": "bot" if at % 2 else "user", "text": join(split(text))[:2000] or "..."}
                for at, text in said
            ][::-1]

        with tempfile.TemporaryDirectory() as folder:
            stylizer = Stylizer(Settings(database=f"sqlite:///{folder}/store.db"))
            stylizer.personas.add("style", self.run.sentences(corpus))
            replies = [stylizer.reply(turns(context), "style").text for context in contexts]
            stylizer.personas.close()
        return [join(split(reply)) for reply in replies]

    def _latents(self, task: Task) -> dict[str, torch.Tensor]:
        network = self.run.network(task.name)
        pairs = Data.load(self.run.folder).validation
        pairs = pairs(torch.randperm(len(pairs.replies), generator=torch.Generator())[:_MAPPED])
        styled = self.run.texts(self.run.sentences(f"judge-{task.corpus}")[:_MAPPED])
        spaces = {
            "context": network.z_s2s(pairs.contexts),
            "response": network.z_ae(pairs.replies),
            "style": network.z_ae(styled),
        }
        return {name: z.half().cpu().contiguous() for name, z in spaces.items()}


def work_out(folder: Path, corpora: Path, task: Task) -> None:
    """For a process of its own."""
    Answers(Run(folder), corpora).work_out(task)
