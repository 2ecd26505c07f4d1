"""One turn: protect, method, lattice, decode, guard, rank, restore."""

import copy
import random
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from stylizer.choice import Finalist, choose, unchanged
from stylizer.guards.free import free_objection
from stylizer.guards.grave import is_grave
from stylizer.methods.conditioning import Example, Query, StyleMethod
from stylizer.methods.faithful import decode_faithfully
from stylizer.methods.free import decode_freely
from stylizer.methods.reading import Reader, Reading, Root
from stylizer.methods.worth import Appraisal, worth
from stylizer.models import Floats, prompt
from stylizer.models.encoder import Encoder
from stylizer.models.export import exported
from stylizer.models.hub import BACKBONE
from stylizer.models.language import CacheFullError, LanguageModel
from stylizer.models.runtime import one_blas_thread
from stylizer.paths import WEIGHTS
from stylizer.persona import Persona, shipped_heads
from stylizer.prefixes import Prefixes
from stylizer.text.layout import Passage, passages
from stylizer.text.lexicon import is_english
from stylizer.text.protect import Protected, protect
from stylizer.types import LATE, Choice, Decoding
from stylizer.voice.lattice import Path
from stylizer.voice.offers import Setting
from stylizer.voice.options import Options, sentences_of
from stylizer.voice.profile import Profile
from stylizer.voice.scorecard import forecast

_LONGEST_CONTEXT = 200
_RECENT = 4
_FREE_SAMPLES = 4
_FREE_TOKENS = 90


@dataclass(frozen=True)
class Job:
    persona: Persona
    method: StyleMethod
    strength: float
    decoding: Decoding = "faithful"
    toward: str | None = None  # A sentence to take in place of the nearest example.
    context: str = ""  # The user's turn.
    recent: Sequence[str] = ()  # The bot's last messages.
    glossary: Sequence[str] = ()
    deadline: float = float("inf")  # By time.monotonic.
    breadth: int = 1  # How many times wider than usual to search.


class Outcome(NamedTuple):
    text: str
    reason: str | None = None  # Why the text is the draft.
    passages: Sequence[Choice] = ()

    @property
    def was_late(self) -> bool:
        return any(passage.reason == LATE for passage in self.passages)

    def wordings(self, draft: str, usable: Callable[[Choice], list[str]]) -> Iterator[str]:
        """The draft with each passage's first usable text, then with its second, and so on."""
        choices = [*map(usable, self.passages)]
        for rank in range(max(map(len, choices), default=0)):
            pieces, rest = [], draft
            for passage, texts in zip(self.passages, choices, strict=True):
                before, _, rest = rest.partition(passage.plain)
                pieces += [before, texts[rank % len(texts)] if texts else passage.plain]
            yield "".join([*pieces, rest])


class _Conditioned(NamedTuple):
    reader: Reader
    roots: list[Root]
    guidance: list[str]


class Pipeline:
    """Holds the models. It serves one call at a time."""

    def __init__(self, threads: int = 0) -> None:
        self._model = LanguageModel(exported(BACKBONE, WEIGHTS / "adapter.safetensors"), threads)
        self.encoder, self._heads = Encoder(threads), shipped_heads()
        self._prefixes = Prefixes()

    def twin(self) -> "Pipeline":
        """One that shares these weights, and can serve a call at the same time."""
        twin = copy.copy(self)
        twin._model = self._model.twin()
        return twin

    def learn(self, examples: Sequence[str]) -> Persona:
        return Persona(Profile.mine(examples, self.encoder))

    @one_blas_thread()
    def restyle(self, text: str, job: Job) -> Outcome:
        if reason := _reason_to_be_plain(text, job):
            return Outcome(text, reason)
        draft = protect(text, job.glossary)
        pieces, choices, end = [], [], 0
        for passage in passages(draft):
            choice = self._restyle_passage(draft, passage, job)
            pieces += [draft.restore(draft.text[end : passage.start]), choice.text]
            choices.append(choice)
            job, end = replace(job, recent=[*job.recent[-_RECENT:], choice.text]), passage.end
        styled = "".join(pieces) + draft.restore(draft.text[end:])
        reason = choices[-1].reason if choices else "nothing to restyle"
        return Outcome(styled, reason if styled == text else None, choices)

    @one_blas_thread()
    def answer(self, job: Job) -> Outcome:
        """The papers' own task: a reply to the context, with no draft."""
        if reason := _reason_to_be_plain("", job):
            return Outcome("", reason)
        nothing = protect("")
        try:
            finalists = self._write(nothing, "", self._condition("", None, job, _FREE_SAMPLES), job)
        except CacheFullError:
            return Outcome("", "a sentence is too long")
        choice = choose(nothing, "", finalists, job.persona, job.method, job.strength)
        return Outcome(choice.text, choice.reason, [choice])

    @one_blas_thread()
    def read(self, draft: str, reply: str, job: Job) -> Reading:
        """What the conditioned model makes of a given reply."""
        reader, [root], _ = self._condition(draft, self.encoder([draft])[0], job, 1)
        return reader.read([(root, self._model.ids(prompt.reply_text(reply)))])[0]

    def _restyle_passage(self, draft: Protected, passage: Passage, job: Job) -> Choice:
        plain = draft.text[passage.start : passage.end]
        if not is_english(plain):
            return unchanged(draft.restore(plain), "not English")
        if time.monotonic() > job.deadline:
            return unchanged(draft.restore(plain), LATE)

        source, sentences = draft.readable(plain), sentences_of(draft, passage)
        vectors = self.encoder([source, *sentences] if sentences[1:] else sentences)
        try:
            samples = _FREE_SAMPLES if job.decoding == "free" else 1
            conditioned = self._condition(source, vectors[0], job, samples)
            rng, guidance = random.Random(_seed(source, job)), conditioned.guidance
            setting = Setting(job.persona.profile, job.recent, rng, " ".join(guidance))
            options = Options.of(draft, passage, vectors[-len(sentences) :], setting, job.strength)
            # Free decoding goes first, as the walk leaves branches with no next token.
            free = self._write(draft, plain, conditioned, job) if job.decoding == "free" else []
            finalists = self._walk(draft, options, conditioned, job) + free
        except CacheFullError:
            return unchanged(draft.restore(plain), "a sentence is too long")
        shown = {"guidance": guidance, "habits": [habit.name for habit in options.habits]}
        choice = choose(draft, plain, finalists, job.persona, job.method, job.strength)
        return choice.model_copy(update=shown)

    def _condition(self, draft: str, vector: Floats | None, job: Job, count: int) -> _Conditioned:
        """Has the model read its input, up to where each of `count` replies begins."""
        heads, context = self._heads, " ".join(job.context[-_LONGEST_CONTEXT:].split())
        source = vector
        if source is None or context:
            source = self.encoder([prompt.source_text(context, draft)])[0]
        toward = " ".join((job.toward or "").split())
        query = Query(
            z_source=heads.z_s2s(source),
            z_search=heads.z_ae(source if vector is None else vector),
            examples=job.persona.examples,
            strength=job.strength,
            rng=np.random.default_rng(_seed(draft, job)),
            chosen=Example(toward, heads.z_ae(self.encoder([toward])[0])) if toward else None,
        )
        found = job.method.condition(query, count)
        prefix = self._prefixes.of(job.persona, self._model)
        reader = Reader(self._model, heads, prefix, prompt.task_text(context, draft))
        guidance = {example.text: 0 for c in found if (example := c.guidance or c.toward)}
        return _Conditioned(reader, reader.roots(found, query.z_source), [*guidance])

    def _walk(
        self, draft: Protected, options: Options, conditioned: _Conditioned, job: Job
    ) -> list[Finalist]:
        def read(paths: Sequence[Path], finished: bool) -> list[Reading]:
            texts = (draft.readable(options.say(path, finished)) for path in paths)
            ids = (self._model.ids(f" {text}{prompt.END * finished}") for text in texts)
            return conditioned.reader.read([(conditioned.roots[0], each) for each in ids])

        def guess(paths: Sequence[Path]) -> list[float]:
            plain, *texts = map(draft.readable, [options.plain, *map(options.say, paths)])
            guessed = map(Appraisal.guessed, forecast(plain, texts, job.persona.profile))
            return [worth(a, p.edits, job.strength) for a, p in zip(guessed, paths, strict=True)]

        found = decode_faithfully(options.lattice, read, guess, job.strength, job.breadth)
        return [Finalist(options.say(path), reading, path.edits) for path, reading in found]

    def _write(
        self, draft: Protected, plain: str, conditioned: _Conditioned, job: Job
    ) -> list[Finalist]:
        reader, roots, _ = conditioned
        text_of = self._model.tokenizer.decode
        written = decode_freely(
            reader.next_tokens, roots, lambda ids: prompt.END in text_of(ids[-1:]), _FREE_TOKENS
        )
        finalists = []
        for ids, reading in zip(
            written, reader.read([*zip(roots, written, strict=True)]), strict=True
        ):
            text = draft.mask(text_of(ids).strip(), plain)
            objected = free_objection(plain, text, job.persona.profile, job.context)
            ended = len(ids) < _FREE_TOKENS
            finalists.append(Finalist(text, reading, None, objected if ended else "it runs on"))
        return finalists


def _reason_to_be_plain(draft: str, job: Job) -> str | None:
    if job.strength == 0:
        return "the strength is 0"
    return "the subject is too grave" if is_grave(draft) or is_grave(job.context) else None


def _seed(draft: str, job: Job) -> int:
    """The same request always gets the same reply."""
    return zlib.crc32(f"{draft}{job.context}{job.recent}{job.persona.profile.telling[0]}".encode())
