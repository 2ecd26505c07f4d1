"""The Python API. The command line, the service and the studio are thin skins over it."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from stylizer.errors import ConflictError, StylizerError
from stylizer.memory import Memory, Said, approved_line
from stylizer.settings import Settings
from stylizer.store.approvals import Approvals
from stylizer.store.personas import PersonaState, PersonaStore
from stylizer.types import (
    Explanation,
    Export,
    ImportOptions,
    ImportReport,
    LatentMap,
    Manner,
    Preparation,
    PreparedLine,
    Progress,
    Reply,
    ReplyRequest,
    Rewrite,
    RewriteRequest,
    Style,
    StyleRequest,
    Turn,
    Voice,
    parse,
)

if TYPE_CHECKING:
    from stylizer.corpus.sources import Input
    from stylizer.engine import Engine
    from stylizer.pipeline import Job, Outcome
    from stylizer.voice.profile import Profile

NOT_APPROVED = "no line is approved"


class Stylizer:
    """Safe to share between threads. Models load when they are first needed."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.load()
        self.personas = PersonaStore(self.settings.database)
        self.prepared = Approvals(self.personas.database)
        self.memory = Memory(self.personas)
        self._engine: Engine | None = None
        self._loading = threading.Lock()

    @property
    def engine(self) -> "Engine":
        with self._loading:
            if not self._engine:
                from stylizer.engine import Engine

                self._engine = Engine(self.settings, self.personas)
            return self._engine

    def rewrite(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Rewrite:
        """`text` in the persona's voice. Marks in the bot's `recent` messages are avoided."""
        request = parse(RewriteRequest, {"text": text, "persona": persona, **style}, "Bad request")
        started = time.monotonic()
        self.memory.refresh()
        return self.rewritten(request, started)

    def explain(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Explanation:
        """The result of `rewrite`, with each passage's guidance and candidates."""
        request = parse(RewriteRequest, {"text": text, "persona": persona, **style}, "Bad request")
        started = time.monotonic()
        self.memory.refresh()
        return self.explained(request, started)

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
        fields = {"turns": turns, "persona": persona, "direct": direct, **style}
        request, started = parse(ReplyRequest, fields, "Bad request"), time.monotonic()
        self.memory.refresh()
        return self.replied(request, started)

    def import_persona(
        self,
        name: str,
        *files: "Input",
        replace: bool = False,
        progress: Callable[[Progress], None] = lambda _: None,
        **options: str | None,
    ) -> ImportReport:
        """Makes a persona of any files and folders. The keywords are those of `ImportOptions`."""
        from stylizer.importing import import_persona

        chosen = parse(ImportOptions, options, "Bad option")
        return import_persona(self, name, files, chosen, not replace, progress)

    def prepare(
        self,
        *bot: "Input",
        persona: str | None = None,
        variations: int = 4,
        progress: Callable[[Progress], None] = lambda _: None,
    ) -> Preparation:
        """Writes lines for review. `bot` is its folder, or the files that hold its responses."""
        from stylizer.project.responses import response_sources
        from stylizer.review.prepare import prepare

        return prepare(self, self.name(persona), response_sources(bot), variations, progress)

    def prepare_more(self, persona: str, line: int, variations: int = 3) -> list[PreparedLine]:
        """Writes more for the template of a prepared line, and gives all that it has."""
        from stylizer.review.prepare import suggest

        if not (own := next((x for x in self.prepared.lines(persona) if x.id == line), None)):
            raise StylizerError(f"{persona!r} has no prepared line {line}.")
        suggest(self, persona, own.response, own.template, variations)
        return [each for each in self.prepared.lines(persona) if each.template == own.template]

    def export(self, *bot: "Input", persona: str | None = None) -> Export:
        """The bot's files with the approved lines in them. Nothing is written."""
        from stylizer.project.export import export
        from stylizer.project.responses import response_sources

        name = self.name(persona)
        return export(response_sources(bot), name, self.prepared.lines(name))

    def map(self, text: str, persona: str | None = None) -> LatentMap:
        from stylizer.latent_map import latent_map

        learnt = self.engine.persona(self.personas.state(self.name(persona)))
        return latent_map(text, learnt, self.engine.encoder)

    def profile(self, persona: str | None = None) -> "Profile":
        """What was mined from the persona's examples, less what is switched off."""
        return self.engine.persona(self.personas.state(self.name(persona))).profile

    def voice(self, persona: str | None = None) -> Voice:
        state = self.personas.state(self.name(persona))
        return self.engine.profile(state).described(state.overrides.off)

    def warm_up(self) -> None:
        """Loads the models and the default persona now, not at the first request."""
        from stylizer.dialogue import local_model_folder

        state = self.personas.state(self.settings.persona)
        if (
            not self.settings.dialogue.model
        ):  # It is fetched now, and loaded when it is first asked.
            local_model_folder(self.settings.dialogue.size)
        else:
            self.engine.dialogue()
        self.restyled("Hello, how can I help you?", self.job(StyleRequest(), state))

    def name(self, persona: str | None) -> str:
        return self.settings.persona if persona is None else persona

    # The service calls those below, having parsed the request and refreshed the memory itself.
    # `started` is when the request came, by time.monotonic.

    def at_once(self, request: RewriteRequest, started: float) -> Rewrite | None:
        """The reply, if it needs neither the models nor the store."""
        state = self.memory.known(self.name(request.persona))
        said = state and (self._settled(request, state) or self.memory.recall(request, state))
        return Rewrite(**_result(said, started)) if said else None

    def rewritten(self, request: RewriteRequest, started: float) -> Rewrite:
        state = self.memory.state(self.name(request.persona))
        if not (said := self._settled(request, state) or self.memory.recall(request, state)):
            outcome = self._fresh(request, state, started)
            said = outcome.text, outcome.reason
            if not outcome.was_late:
                self.memory.remember(request, state, said)
        return Rewrite(**_result(said, started))

    def explained(self, request: RewriteRequest, started: float) -> Explanation:
        from stylizer.text.words import new_stretches

        state, passages = self.memory.state(self.name(request.persona)), []
        if not (said := (settled := self._settled(request, state))):
            outcome = self._fresh(request, state, started)
            said, passages = (outcome.text, outcome.reason), [*outcome.passages]
        return Explanation(
            **_result(said, started),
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
                    return Reply(**_result(outcome[:2], started), draft="")
        draft = draft_answer(self.engine.dialogue(), request.turns)
        return Reply(**_result(self.restyled(draft, job)[:2], started), draft=draft)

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
        return (request.text, NOT_APPROVED) if strict else None

    def _approved_only(self, state: PersonaState) -> bool:
        own = state.settings.approved_only
        return self.settings.approved_only if own is None else own

    def _manner(self, request: StyleRequest, state: PersonaState) -> dict[str, Any]:
        layers = request, state.settings, self.settings
        return {
            key: next(value for layer in layers if (value := getattr(layer, key)) is not None)
            for key in Manner.model_fields
        }


def _result(said: Said, started: float) -> dict[str, Any]:
    ms = round(1000 * (time.monotonic() - started), 1)
    return {"text": said[0], "styled": not said[1], "reason": said[1], "ms": ms}
