"""The routes that a bot calls."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web

from stylizer.api import Stylizer
from stylizer.service.desk import Desk, RefusedError, Watch
from stylizer.service.routes import Route
from stylizer.turns import result_of
from stylizer.types import (
    Explanation,
    PersonaInfo,
    Reply,
    ReplyRequest,
    Rewrite,
    RewriteRequest,
    Strict,
    StyleRequest,
)

Asked = TypeVar("Asked", bound=StyleRequest)
Result = TypeVar("Result")

_STORE_SECONDS = 0.25  # After which a reply is made from what the store last said.
_READY_SECONDS = 2
_ANSWER_BY = 0.9  # Of the deadline, to leave time for sending.
_WORK_FOR = 0.7  # So that a long draft comes back restyled in part.
_ENDPOINT_CALLS = 16


class Status(Strict):
    status: str


class Personas(Strict):
    default: str
    personas: list[PersonaInfo]


class Replies:
    def __init__(self, stylizer: Stylizer) -> None:
        self._stylizer, self._turns, settings = stylizer, stylizer.turns, stylizer.settings
        self._watch = Watch(stylizer.turns.memory)
        self.desk = Desk(settings.workers, settings.queue)
        self._lookups = Desk(2, settings.queue)
        # Open chat has its own, so that a slow endpoint holds up no scripted reply.
        self._chat = Desk(_ENDPOINT_CALLS if settings.dialogue.url else 1, settings.queue)

    def routes(self) -> list[Route]:
        get, post = partial(Route, "GET"), partial(Route, "POST")
        return [
            get("/health", "anyone", "Whether the service is alive.", self._health, Status),
            get("/ready", "anyone", "Whether it can also reach the store.", self._ready, Status),
            get("/v1/personas", "user", "List the personas.", self._personas, Personas),
            post("/v1/rewrite", "user", "Restyle a draft.", self._rewrite, Rewrite, RewriteRequest),
            post(
                "/v1/explain",
                "user",
                "Restyle, and show how.",
                self._explain,
                Explanation,
                RewriteRequest,
            ),
            post("/v1/reply", "user", "Answer in open chat.", self._reply, Reply, ReplyRequest),
        ]

    def close(self) -> None:
        for each in (self._watch, self.desk, self._lookups, self._chat):
            each.close()

    async def _health(self, *_: object) -> Status:
        return Status(status="ok")

    async def _ready(self, *_: object) -> Status:
        if not await self._watch.refresh(_READY_SECONDS):
            raise web.HTTPServiceUnavailable(reason="The store does not answer")
        return Status(status="ready")

    async def _personas(self, *_: object) -> Personas:
        found = await self._lookups.run(self._stylizer.personas.all, _READY_SECONDS)
        return Personas(default=self._stylizer.settings.persona, personas=found)

    async def _rewrite(self, _: web.Request, asked: RewriteRequest) -> Rewrite:
        started = await self._start(asked)
        try:
            return self._turns.at_once(asked, started) or await self._queued(
                self.desk, self._turns.rewritten, asked, started, self._turns.seconds(asked)
            )
        except RefusedError as refusal:
            return Rewrite(**result_of((asked.text, refusal.reason), started))

    async def _explain(self, _: web.Request, asked: RewriteRequest) -> Explanation:
        started, seconds = await self._start(asked), self._turns.seconds(asked)
        return await self._queued(self.desk, self._turns.explained, asked, started, seconds)

    async def _reply(self, _: web.Request, asked: ReplyRequest) -> Reply:
        started, settings = await self._start(asked), self._stylizer.settings
        seconds = min(settings.deadline + settings.dialogue.timeout, asked.deadline or float("inf"))
        return await self._queued(self._chat, self._turns.replied, asked, started, seconds)

    async def _start(self, asked: StyleRequest) -> float:
        started = time.monotonic()
        await self._watch.refresh(min(_STORE_SECONDS, self._turns.seconds(asked) / 4))
        return started

    async def _queued(
        self,
        desk: Desk,
        call: Callable[[Asked, float], Result],
        asked: Asked,
        started: float,
        seconds: float,
    ) -> Result:
        sooner = asked.model_copy(update={"deadline": _WORK_FOR * seconds})
        left = started + _ANSWER_BY * seconds - time.monotonic()
        return await desk.run(partial(call, sooner, started), left)
