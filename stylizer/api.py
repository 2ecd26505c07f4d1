"""The Python API. The command line, the service and the studio are thin skins over it."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Unpack

from stylizer.settings import Settings
from stylizer.store.approvals import Approvals
from stylizer.store.personas import PersonaStore
from stylizer.turns import Turns
from stylizer.types import (
    Explanation,
    Export,
    ImportOptions,
    ImportReport,
    LatentMap,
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
    from stylizer.voice.profile import Profile


class Stylizer:
    """Safe to share between threads. Models load when they are first needed."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.load()
        self.personas = PersonaStore(self.settings.database)
        self.prepared = Approvals(self.personas.database)
        self.turns = Turns(self.settings, self.personas)

    @property
    def engine(self) -> "Engine":
        return self.turns.engine

    def rewrite(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Rewrite:
        """`text` in the persona's voice. Marks in the bot's `recent` messages are avoided."""
        request = parse(RewriteRequest, {"text": text, "persona": persona, **style}, "Bad request")
        started = time.monotonic()
        self.turns.memory.refresh()
        return self.turns.rewritten(request, started)

    def explain(self, text: str, persona: str | None = None, **style: Unpack[Style]) -> Explanation:
        """The result of `rewrite`, with each passage's guidance and candidates."""
        request = parse(RewriteRequest, {"text": text, "persona": persona, **style}, "Bad request")
        started = time.monotonic()
        self.turns.memory.refresh()
        return self.turns.explained(request, started)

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
        self.turns.memory.refresh()
        return self.turns.replied(request, started)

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
        from stylizer.corpus.responses import response_sources
        from stylizer.review.prepare import prepare

        return prepare(self, self.turns.name(persona), response_sources(bot), variations, progress)

    def prepare_more(self, persona: str, line: int, variations: int = 3) -> list[PreparedLine]:
        """Writes more for the template of a prepared line, and gives all that it has."""
        from stylizer.review.prepare import prepare_more

        return prepare_more(self, persona, line, variations)

    def export(self, *bot: "Input", persona: str | None = None) -> Export:
        """The bot's files with the approved lines in them. Nothing is written."""
        from stylizer.corpus.responses import response_sources
        from stylizer.project.export import export

        name = self.turns.name(persona)
        return export(response_sources(bot), name, self.prepared.lines(name))

    def map(self, text: str, persona: str | None = None) -> LatentMap:
        from stylizer.latent_map import latent_map

        learnt = self.engine.persona(self.personas.state(self.turns.name(persona)))
        return latent_map(text, learnt, self.engine.encoder)

    def profile(self, persona: str | None = None) -> "Profile":
        """What was mined from the persona's examples, less what is switched off."""
        return self.engine.persona(self.personas.state(self.turns.name(persona))).profile

    def voice(self, persona: str | None = None) -> Voice:
        state = self.personas.state(self.turns.name(persona))
        return self.engine.profile(state).described(state.overrides.off)

    def warm_up(self) -> None:
        """Loads the models and the default persona now, not at the first request."""
        from stylizer.dialogue import local_model_folder

        state = self.personas.state(self.settings.persona)
        if self.settings.dialogue.model:
            self.engine.dialogue()
        else:  # The local one is fetched now, and takes its memory only if somebody chats.
            local_model_folder(self.settings.dialogue.size)
        self.turns.restyled("Hello, how can I help you?", self.turns.job(StyleRequest(), state))
