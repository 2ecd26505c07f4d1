"""The Python API. The command line and the service are thin skins over it."""

import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack

from stylizer.settings import Settings
from stylizer.store.personas import PersonaState, PersonaStore, digest_of
from stylizer.types import (
    Explanation,
    PersonaSettings,
    Reply,
    ReplyRequest,
    Rewrite,
    RewriteRequest,
    Style,
    StyleRequest,
    Turn,
    parse,
)

if TYPE_CHECKING:
    from stylizer.dialogue import DialogueModel
    from stylizer.persona import Persona
    from stylizer.pipeline import Job, Outcome, Pipeline
    from stylizer.voice.profile import Profile

_PERSONAS_KEPT = 32


class Stylizer:
    """Safe to share between threads. Models load when they are first needed."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.load()
        self.personas = PersonaStore(self.settings.database)
        self._learnt: OrderedDict[tuple[str, bytes | None], Persona] = OrderedDict()
        self._turn = threading.RLock()

    def rewrite(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Rewrite:
        """`text` in the persona's voice. Marks in the bot's `recent` messages are avoided."""
        explained = self.explain(text, persona, **style)
        return Rewrite(**{field: getattr(explained, field) for field in Rewrite.model_fields})

    def explain(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Explanation:
        """The result of `rewrite`, with each passage's guidance and candidates."""
        request = parse(RewriteRequest, {"text": text, "persona": persona, **style}, "Bad request")
        started = time.perf_counter()
        with self._turn:
            job, chosen = self._job(request)
            outcome = self._pipeline.restyle(request.text, job)
        return Explanation(**_result(outcome, started), **chosen, passages=[*outcome.passages])

    def reply(
        self,
        turns: Sequence[Turn | Mapping[str, str]],
        persona: str | None = None,
        *,
        direct: bool = False,
        **style: Unpack[Style],
    ) -> Reply:
        """An answer to the last turn, in the persona's voice.

        The dialogue model drafts it, unless `direct` is set and the method finds one by itself.
        """
        from stylizer.dialogue import draft_answer

        fields = {"turns": turns, "persona": persona, "direct": direct, **style}
        request = parse(ReplyRequest, fields, "Bad request")
        started = time.perf_counter()
        with self._turn:
            job, _ = self._job(request, request.turns[-1].text)
            if request.direct and not (outcome := self._pipeline.answer(job)).reason:
                return Reply(**_result(outcome, started), draft="")
            model = self._dialogue
        draft = draft_answer(model, request.turns)
        with self._turn:
            return Reply(**_result(self._pipeline.restyle(draft, job), started), draft=draft)

    def profile(self, persona: str | None = None) -> "Profile":
        """What was mined from the persona's examples."""
        with self._turn:
            name = self._name(persona)
            return self._persona(name, self.personas.state(name)).profile

    def warm_up(self) -> None:
        """Loads every model and the default persona now, not at the first request."""
        with self._turn:
            self.rewrite("Hello, how can I help you?")
            self._dialogue  # noqa: B018

    def _job(self, request: StyleRequest, context: str = "") -> tuple["Job", dict[str, Any]]:
        """Also gives the method and strength that were chosen.

        Asks the store on every turn, so that another process's change shows at once.
        """
        from stylizer.methods.fewguide import FewGuide
        from stylizer.methods.stylefusion import StyleFusion
        from stylizer.pipeline import Job

        settings, persona = self.settings, self._name(request.persona)
        state = self.personas.state(persona)
        layers = request, state.settings, settings
        chosen = {
            key: next(value for layer in layers if (value := getattr(layer, key)) is not None)
            for key in PersonaSettings.model_fields
        }
        name = chosen["method"]
        method = {"fewguide": FewGuide, "stylefusion": StyleFusion}[name]
        job = Job(
            persona=self._persona(persona, state),
            method=method(**dict(getattr(settings, name))),
            strength=chosen["strength"],
            decoding=request.decoding,
            toward=request.toward,
            context=context,
            recent=request.recent,
            glossary=settings.glossary,
            seconds=settings.deadline,
        )
        return job, chosen

    def _name(self, persona: str | None) -> str:
        return self.settings.persona if persona is None else persona

    def _persona(self, name: str, state: PersonaState) -> "Persona":
        key = state.digest, state.fit
        if key not in self._learnt:
            examples = self.personas.examples(name)
            if (digest := digest_of(examples)) != state.digest:  # Swapped since the first read.
                key = digest, None
            self._learnt[key] = self._pipeline.learn(examples, key[1])
        self._learnt.move_to_end(key)
        if len(self._learnt) > _PERSONAS_KEPT:
            self._learnt.popitem(last=False)
        return self._learnt[key]

    @cached_property
    def _pipeline(self) -> "Pipeline":
        from stylizer.pipeline import Pipeline

        return Pipeline(self.settings.threads)

    @cached_property
    def _dialogue(self) -> "DialogueModel":
        from stylizer.dialogue import open_dialogue_model

        return open_dialogue_model(self.settings.dialogue, self.settings.threads)


def _result(outcome: "Outcome", started: float) -> dict[str, Any]:
    ms = round(1000 * (time.perf_counter() - started), 1)
    return {"text": outcome.text, "styled": not outcome.reason, "reason": outcome.reason, "ms": ms}
