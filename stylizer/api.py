"""The Python API. The command line and the service are thin skins over it."""

import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from stylizer.settings import Settings
from stylizer.store.personas import PersonaStore, digest_of
from stylizer.types import (
    Method,
    Reply,
    ReplyRequest,
    Rewrite,
    RewriteRequest,
    StyleRequest,
    Turn,
    parse,
)

if TYPE_CHECKING:
    from stylizer.dialogue import DialogueModel
    from stylizer.pipeline import Outcome, Persona, Pipeline
    from stylizer.voice.profile import Profile

_PERSONAS_KEPT = 32


class Stylizer:
    """Safe to share between threads. Models load when they are first needed."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.load()
        self.personas = PersonaStore(self.settings.database)
        self._learnt: OrderedDict[str, Persona] = OrderedDict()
        self._turn = threading.RLock()

    def rewrite(
        self,
        text: str,
        persona: str | None = None,
        *,
        method: Method | None = None,
        strength: float | None = None,
        recent: Sequence[str] = (),
    ) -> Rewrite:
        """`text` in the persona's voice. Marks in the bot's `recent` messages are avoided."""
        style = {"persona": persona, "method": method, "strength": strength, "recent": recent}
        request = parse(RewriteRequest, {"text": text, **style}, "Bad request")
        started = time.perf_counter()
        text, reason = self._restyle(request.text, request)
        return Rewrite(text=text, styled=not reason, reason=reason, ms=_ms_since(started))

    def reply(
        self,
        turns: Sequence[Turn | Mapping[str, str]],
        persona: str | None = None,
        *,
        method: Method | None = None,
        strength: float | None = None,
        recent: Sequence[str] = (),
    ) -> Reply:
        """The dialogue model's answer to the last turn, in the persona's voice."""
        from stylizer.dialogue import draft_answer

        style = {"persona": persona, "method": method, "strength": strength, "recent": recent}
        request = parse(ReplyRequest, {"turns": turns, **style}, "Bad request")
        self.personas.get(self._name(request.persona))
        started = time.perf_counter()
        with self._turn:
            model = self._dialogue
        draft = draft_answer(model, request.turns)
        text, reason = self._restyle(draft, request, request.turns[-1].text)
        return Reply(
            text=text, styled=not reason, reason=reason, ms=_ms_since(started), draft=draft
        )

    def profile(self, persona: str | None = None) -> "Profile":
        """What was mined from the persona's examples."""
        with self._turn:
            return self._persona(persona).profile

    def warm_up(self) -> None:
        """Loads every model and the default persona now, not at the first request."""
        with self._turn:
            self.rewrite("Hello, how can I help you?")
            self._dialogue  # noqa: B018

    def _restyle(self, draft: str, request: StyleRequest, context: str = "") -> "Outcome":
        from stylizer.pipeline import Job

        settings = self.settings
        with self._turn:
            job = Job(
                persona=self._persona(request.persona),
                method=request.method or settings.method,
                strength=settings.strength if request.strength is None else request.strength,
                context=context,
                recent=request.recent,
                glossary=settings.glossary,
                deadline=time.monotonic() + settings.deadline,
            )
            return self._pipeline.restyle(draft, job)

    def _name(self, persona: str | None) -> str:
        return self.settings.persona if persona is None else persona

    def _persona(self, persona: str | None) -> "Persona":
        """Asks the store on every turn, so that another process's change shows at once."""
        digest = self.personas.digest(self._name(persona))
        if digest not in self._learnt:
            examples = self.personas.examples(self._name(persona))
            digest = digest_of(examples)
            self._learnt[digest] = self._pipeline.learn(examples)
        self._learnt.move_to_end(digest)
        if len(self._learnt) > _PERSONAS_KEPT:
            self._learnt.popitem(last=False)
        return self._learnt[digest]

    @cached_property
    def _pipeline(self) -> "Pipeline":
        from stylizer.pipeline import Pipeline

        return Pipeline(self.settings.threads)

    @cached_property
    def _dialogue(self) -> "DialogueModel":
        from stylizer.dialogue import open_dialogue_model

        return open_dialogue_model(self.settings.dialogue, self.settings.threads)


def _ms_since(started: float) -> float:
    return round(1000 * (time.perf_counter() - started), 1)
