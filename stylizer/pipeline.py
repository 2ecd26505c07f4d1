"""One turn: protect, lattice, method, decode, guard, rank, restore."""

import random
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from stylizer.guards.faithful import objection
from stylizer.guards.grave import is_grave
from stylizer.methods import fewguide, stylefusion
from stylizer.methods.conditioning import ExampleIndex
from stylizer.methods.decode import Hypothesis, Objective, decode
from stylizer.models import Floats, prompt
from stylizer.models.encoder import Encoder
from stylizer.models.export import exported
from stylizer.models.hub import BACKBONE
from stylizer.models.language import Branch, CacheFullError, LanguageModel, Prefix
from stylizer.models.latent import LatentHeads
from stylizer.paths import WEIGHTS
from stylizer.text.layout import Passage, passages
from stylizer.text.lexicon import is_english
from stylizer.text.protect import Protected, protect
from stylizer.text.words import words
from stylizer.types import Method
from stylizer.voice.habits import apply_habits
from stylizer.voice.lattice import build_lattice
from stylizer.voice.mood import moods_of
from stylizer.voice.offers import Setting
from stylizer.voice.profile import Profile

_PREFIX_LINES = 8
_PREFIX_TOKENS = 400
_LONGEST_SPAN = 40  # The model reads a stand-in for a longer protected span.
_LONGEST_CONTEXT = 200
_RECENT = 4
_HABITS_FROM = 0.25  # The strength.


@dataclass(frozen=True)
class Persona:
    """All that is derived from one corpus."""

    profile: Profile
    examples: ExampleIndex
    prefix: Prefix


@dataclass(frozen=True)
class Job:
    persona: Persona
    method: Method
    strength: float
    context: str = ""  # The user's turn.
    recent: Sequence[str] = ()  # The bot's last messages.
    glossary: Sequence[str] = ()
    deadline: float = float("inf")  # On the monotonic clock.


class Outcome(NamedTuple):
    text: str
    reason: str | None = None  # Why the text is the draft.


class Pipeline:
    """Holds the models. It serves one call at a time."""

    def __init__(self, threads: int = 0) -> None:
        self._model = LanguageModel(exported(BACKBONE, WEIGHTS / "adapter.safetensors"), threads)
        self._encoder = Encoder(threads)
        self._heads: LatentHeads[Floats] = LatentHeads(load_file(WEIGHTS / "heads.safetensors"))

    def learn(self, examples: Sequence[str]) -> Persona:
        profile = Profile.mine(examples, self._encoder)
        index = ExampleIndex(profile.telling, self._heads.z_ae(profile.vectors))
        shown = self._model.ids(prompt.persona_text(profile.telling[:_PREFIX_LINES]))
        return Persona(profile, index, self._model.remember(shown[:_PREFIX_TOKENS]))

    def restyle(self, text: str, job: Job) -> Outcome:
        if job.strength == 0:
            return Outcome(text, "the strength is 0")
        if is_grave(text):
            return Outcome(text, "the subject is too grave")
        draft = protect(text, job.glossary)
        pieces, end, reason = [], 0, "nothing to restyle"
        recent = [*job.recent]
        for passage in passages(draft):
            outcome = self._restyle_passage(draft, passage, job, recent)
            pieces += [draft.text[end : passage.start], outcome.text]
            end, reason = passage.end, outcome.reason or reason
            recent = [*recent[-_RECENT:], outcome.text]
        styled = draft.restore("".join(pieces) + draft.text[end:])
        return Outcome(styled, reason if styled == text else None)

    def _restyle_passage(
        self, draft: Protected, passage: Passage, job: Job, recent: list[str]
    ) -> Outcome:
        """Takes and gives masked text."""
        plain = draft.text[passage.start : passage.end]
        if not is_english(plain):
            return Outcome(plain, "not English")
        if time.monotonic() > job.deadline:
            return Outcome(plain, "out of time")

        def readable(masked: str) -> str:
            return draft.restore(masked, _LONGEST_SPAN)

        source, profile = readable(plain), job.persona.profile
        seed = zlib.crc32(f"{source}{recent}{profile.telling[0]}".encode())
        sentences = [readable(each.body + each.ending) for each in passage.sentences]
        vectors = self._encoder([source, *sentences] if sentences[1:] else sentences)
        vector, moods = vectors[0], moods_of(sentences, vectors[-len(sentences) :])
        lattice = build_lattice(passage, moods, Setting(profile, recent, random.Random(seed)))
        habits = [h for h in profile.habits if job.strength >= _HABITS_FROM and h.suits(moods[-1])]
        respelled = set(words(apply_habits(habits, plain))) - set(words(plain))
        objective = Objective(job.strength, 0.1 * min(len(respelled), 3), len(words(source)))

        try:
            root = self._condition(source, vector, job, np.random.default_rng(seed))
            finalists = decode(self._model, root, lattice, objective, readable)
        except CacheFullError:
            return Outcome(plain, "a sentence is too long")
        if job.method == "stylefusion":
            finalists.sort(key=lambda each: -_fusion_score(each, objective))

        reason = None
        for path in (each.path for each in finalists):
            text = apply_habits(habits, path.text[1:] if path.edits else plain)
            objected = objection(plain, text, path.edits)
            if not objected and text != plain:
                return Outcome(text)
            reason = reason or objected
        return Outcome(plain, reason or "no safe wording suits this voice")

    def _condition(self, draft: str, vector: Floats, job: Job, rng: np.random.Generator) -> Branch:
        """Has the model read its input, up to where the reply begins."""
        context = " ".join(job.context[-_LONGEST_CONTEXT:].split())
        source = self._encoder([prompt.source_text(context, draft)])[0] if context else vector
        z_source, examples = self._heads.z_s2s(source), job.persona.examples
        if job.method == "fewguide":
            chosen = fewguide.condition(z_source, self._heads.z_ae(vector), examples, rng)
        else:
            chosen = stylefusion.condition(z_source, examples, job.strength, rng)
        model = self._model
        parts = (
            model.embed(model.ids(prompt.guidance_text(chosen.guidance))),
            np.stack(self._heads.soft_tokens(chosen.z, chosen.z_guidance)),
            model.embed(model.ids(prompt.task_text(context, draft))),
        )
        return model.start(np.concatenate(parts), job.persona.prefix)


def _fusion_score(hypothesis: Hypothesis, objective: Objective) -> float:
    return stylefusion.score(hypothesis.relevance, objective.style(hypothesis.path))
