"""The aiohttp application, over the Python API."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel

from stylizer.api import Stylizer
from stylizer.errors import StylizerError, UnavailableError, UnknownPersonaError
from stylizer.types import ReplyRequest, RewriteRequest, parse

HOST = "127.0.0.1"
_LOOPBACK_NAMES = {HOST, "localhost"}
_STATUS = {UnknownPersonaError: 404, UnavailableError: 503}


def create_app(stylizer: Stylizer) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def personas(_: web.Request) -> web.Response:
        found = [each.model_dump() for each in await asyncio.to_thread(stylizer.personas.all)]
        return web.json_response({"default": stylizer.settings.persona, "personas": found})

    app = web.Application(middlewares=[_errors_as_json, _local_callers_only])
    app.add_routes(
        [
            web.get("/health", health),
            web.get("/v1/personas", personas),
            web.post("/v1/rewrite", _posted(stylizer.rewrite, RewriteRequest)),
            web.post("/v1/explain", _posted(stylizer.explain, RewriteRequest)),
            web.post("/v1/reply", _posted(stylizer.reply, ReplyRequest)),
        ]
    )
    return app


def _posted(call: Callable[..., BaseModel], model: type[BaseModel]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        body = parse(model, await request.read(), "Bad request")
        return web.json_response((await asyncio.to_thread(call, **dict(body))).model_dump())

    return handle


@web.middleware
async def _local_callers_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A web page can reach loopback through its visitor's browser, which these headers betray."""
    if "Origin" in request.headers or request.host.partition(":")[0] not in _LOOPBACK_NAMES:
        raise web.HTTPForbidden(reason="Only programs on this machine may call the service")
    return await handler(request)


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except StylizerError as error:
        return web.json_response({"error": str(error)}, status=_STATUS.get(type(error), 400))
    except web.HTTPError as error:
        return web.json_response({"error": f"{error.reason}."}, status=error.status)
