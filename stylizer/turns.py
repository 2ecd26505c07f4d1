"""Answers a parsed request: by the owner's decisions, from memory, or with the models."""

import threading
import time
from typing import TYPE_CHECKING, Any

from stylizer.errors import ConflictError
from stylizer.memory import Memory, Said, approved_line
from stylizer.settings import Settings
from stylizer.store.personas import PersonaState, PersonaStore
from stylizer.types import (
    Explanation,
    Manner,
    Reply,
    ReplyRequest,
    Rewrite,
    RewriteRequest,
    StyleRequest,
)

if TYPE_CHECKING:
    from stylizer.engine import Engine
    from stylizer.pipeline import Job, Outcome


class Turns:
    """Callers refresh the `memory` first. `started` is when a request came, by time.monotonic."""

    def __init__(self, settings: Settings, store: PersonaStore) -> None:
        self.settings, self._store, self.memory = settings, store, Memory(store)
        self._engine: Engine | None = None
        self._loading = threading.Lock()

    @property
    def engine(self) -> "Engine":
        with self._loading:
            if not self._engine:
                from stylizer.engine import Engine

                self._engine = Engine(self.settings, self._store)
            return self._engine

    def name(self, persona: str | None) -> str:
        return self.settings.persona if persona is None else persona

    def at_once(self, request: RewriteRequest, started: float) -> Rewrite | None:
        """The reply, if it needs neither the models nor the store."""
        state = self.memory.known(self.name(request.persona))
        said = state and (self._settled(request, state) or self.memory.recall(request, state))
        return Rewrite(**result_of(said, started)) if said else None

    def rewritten(self, request: RewriteRequest, started: float) -> Rewrite:
        state = self.memory.state(self.name(request.persona))
        if not (said := self._settled(request, state) or self.memory.recall(request, state)):
            outcome = self._fresh(request, state, started)
            said = outcome.text, outcome.reason
            if not outcome.was_late:
                self.memory.remember(request, state, said)
        return Rewrite(**result_of(said, started))

    def explained(self, request: RewriteRequest, started: float) -> Explanation:
        from stylizer.text.words import new_stretches

        state, passages = self.memory.state(self.name(request.persona)), []
        if not (said := (settled := self._settled(request, state))):
            outcome = self._fresh(request, state, started)
            said, passages = (outcome.text, outcome.reason), [*outcome.passages]
        return Explanation(
            **result_of(said, started),
            **self._manner(request, state),
            approved=bool(settled and not said[1]),
            passages=passages,
            edits=new_stretches(request.text, said[0]),
        )

    def replied(self, request: ReplyRequest, started: float) -> Reply:
        from stylizer.dialogue import draft_answer

        state = self.memory.state(self.name(request.persona))
        if self._approved_only(state):
            raise ConflictError(f"{state.name!r} says approved lines only, so it cannot chat.")
        job = self.job(request, state, started, request.turns[-1].text)
        if request.direct:
            with self.engine.pipeline() as pipeline:
                if not (outcome := pipeline.answer(job)).reason:
                    return Reply(**result_of(outcome[:2], started), draft="")
        draft = draft_answer(self.engine.dialogue(), request.turns)
        return Reply(**result_of(self.restyled(draft, job)[:2], started), draft=draft)

    def seconds(self, request: StyleRequest) -> float:
        return min(self.settings.deadline, request.deadline or self.settings.deadline)

    def restyled(self, text: str, job: "Job") -> "Outcome":
        with self.engine.pipeline() as pipeline:
            return pipeline.restyle(text, job)

    def job(
        self,
        request: StyleRequest,
        state: PersonaState,
        started: float | None = None,
        context: str = "",
    ) -> "Job":
        """Without `started` it has no deadline. Loading the models does not count toward one."""
        begun = time.monotonic()
        persona, manner = self.engine.persona(state), self._manner(request, state)
        loading = time.monotonic() - begun
        from stylizer.methods.fewguide import FewGuide
        from stylizer.methods.stylefusion import StyleFusion
        from stylizer.pipeline import Job

        method = {"fewguide": FewGuide, "stylefusion": StyleFusion}[manner["method"]]
        return Job(
            persona=persona,
            method=method(**dict(getattr(self.settings, manner["method"]))),
            strength=manner["strength"],
            decoding=request.decoding,
            toward=request.toward,
            context=context,
            recent=request.recent,
            glossary=[*self.settings.glossary, *request.keep],
            deadline=started + self.seconds(request) + loading if started else float("inf"),
        )

    def _fresh(self, request: RewriteRequest, state: PersonaState, started: float) -> "Outcome":
        """It is never a line that the owner has rejected."""
        outcome = self.restyled(request.text, self.job(request, state, started))
        rejected = {line.text.strip() for line in state.lines(request.text, "rejected")}
        if outcome.reason or outcome.text.strip() not in rejected:
            return outcome
        others = outcome.wordings(
            request.text, lambda x: [c.text for c in x.candidates if not c.refused]
        )
        if text := next((each for each in others if each.strip() not in rejected), None):
            return outcome._replace(text=text)
        return outcome._replace(text=request.text, reason="its wordings have been rejected")

    def _settled(self, request: RewriteRequest, state: PersonaState) -> Said | None:
        """What the owner's choices decide."""
        if self._manner(request, state)["strength"] == 0:
            return request.text, "the strength is 0"
        strict = self._approved_only(state)
        if line := approved_line(state, request.text, request.recent, any_voice=strict):
            return line, None
        return (request.text, "no line is approved") if strict else None

    def _approved_only(self, state: PersonaState) -> bool:
        return self.settings.approved_only or bool(state.settings.approved_only)

    def _manner(self, request: StyleRequest, state: PersonaState) -> dict[str, Any]:
        layers = request, state.settings, self.settings
        return {
            key: next(value for layer in layers if (value := getattr(layer, key)) is not None)
            for key in Manner.model_fields
        }


def result_of(said: Said, started: float) -> dict[str, Any]:
    ms = round(1000 * (time.monotonic() - started), 1)
    return {"text": said[0], "styled": not said[1], "reason": said[1], "ms": ms}
