"""The aiohttp application, over the Python API."""

import logging
import time
from functools import cache

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from stylizer import errors
from stylizer.api import Stylizer
from stylizer.paths import PACKAGE
from stylizer.service.access import Tokens
from stylizer.service.admin import admin_routes
from stylizer.service.monitoring import Monitor
from stylizer.service.replies import Replies
from stylizer.service.routes import Route, openapi
from stylizer.service.transfers import FAILED, described

log = logging.getLogger(__name__)

_STATUS = {
    errors.UnknownPersonaError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.UnavailableError: 503,
    errors.StylizerError: 400,
}
_STUDIO = PACKAGE / "studio"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(stylizer: Stylizer, tokens: Tokens | None = None) -> web.Application:
    replies, tokens = Replies(stylizer), tokens or Tokens()
    monitor = Monitor(lambda: replies.desk.waiting)

    async def metrics(*_: object) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(monitor.registry), headers=headers)

    async def description(*_: object) -> web.Response:
        return web.json_response(openapi(routes))

    async def close(_: web.Application) -> None:
        replies.close()

    routes = [
        *replies.routes(),
        *admin_routes(stylizer),
        Route("GET", "/metrics", "user", "For Prometheus.", metrics),
        Route("GET", "/openapi.json", "anyone", "This description.", description),
    ]
    pages = [
        Route("GET", path, "anyone", "", _page) for path in ("/", "/studio", "/studio/{file:[^/]*}")
    ]
    app = web.Application(middlewares=[_unrouted_as_json])
    for route in routes + pages:
        app.router.add_route(route.method, route.path, _served(route, tokens, monitor))
    app.on_cleanup.append(close)
    return app


def _served(route: Route, tokens: Tokens, monitor: Monitor) -> Handler:
    async def handle(request: web.Request) -> web.StreamResponse:
        started, reason = time.monotonic(), None
        try:
            tokens.check(request, route.level)
            response = await route.handler(request, await route.parsed(request))
            if isinstance(response, BaseModel):
                reason = getattr(response, "reason", None)
                response = web.json_response(text=response.model_dump_json())
        except errors.StylizerError as error:
            status = next(code for kind, code in _STATUS.items() if isinstance(error, kind))
            response = web.json_response(described(error), status=status)
        except web.HTTPError as error:
            response = _as_json(error)
        except (ConnectionError, web.RequestPayloadError):
            response = web.json_response({"error": "The request is cut short."}, status=400)
        except Exception:
            log.exception("failure")
            response = web.json_response({"error": FAILED}, status=500)
        seconds = time.monotonic() - started
        monitor.record(f"{route.method} {route.path}", response.status, seconds, reason)
        return response

    return handle


async def _page(request: web.Request, _: None) -> web.Response:
    if "file" not in request.match_info:
        return web.Response(status=302, headers={"Location": "studio/"})
    if not (found := _studio_files().get(request.match_info["file"] or "index.html")):
        raise web.HTTPNotFound
    return web.Response(
        body=found[0], content_type=found[1], charset="utf-8", headers=_PAGE_HEADERS
    )


@cache
def _studio_files() -> dict[str, tuple[bytes, str]]:
    files = (file for file in _STUDIO.iterdir() if file.suffix in _KINDS)
    return {file.name: (file.read_bytes(), _KINDS[file.suffix]) for file in files}


@web.middleware
async def _unrouted_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPError as error:
        return _as_json(error)


def _as_json(error: web.HTTPError) -> web.Response:
    kept = {
        key: error.headers[key] for key in ("Allow", "WWW-Authenticate") if key in error.headers
    }
    return web.json_response({"error": f"{error.reason}."}, status=error.status, headers=kept)
