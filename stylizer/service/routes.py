"""What a route is. One list of them makes the application and its OpenAPI description."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from aiohttp import web
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from stylizer.service.access import Level
from stylizer.types import Strict, parse

Handler = Callable[[web.Request, Any], Awaitable[BaseModel | web.StreamResponse]]

_FILES = "application/octet-stream", "multipart/form-data"


class Error(Strict):
    error: str
    option: str | None = None  # For a file that can be read in several ways: the option to give,
    choices: list[str] | None = None  # and its values.


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    level: Level
    summary: str
    handler: Handler  # Is given the request, and its parsed `body` or else its `query`.
    result: type[BaseModel] | None = None
    body: type[BaseModel] | None = None
    query: type[BaseModel] | None = None
    takes_files: bool = False

    async def parsed(self, request: web.Request) -> BaseModel | None:
        if self.body:
            return parse(self.body, await request.read() or b"{}", "Bad request")
        return parse(self.query, dict(request.query), "Bad query") if self.query else None


def openapi(routes: Sequence[Route]) -> dict[str, Any]:
    place = "#/components/schemas/{model}"
    models: list[type[BaseModel]] = [Error]
    models += [model for route in routes for model in (route.body, route.result) if model]
    _, schemas = models_json_schema([(m, "validation") for m in models], ref_template=place)

    def content(model: type[BaseModel]) -> dict[str, Any]:
        return {"application/json": {"schema": {"$ref": place.format(model=model.__name__)}}}

    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in re.findall(r"{(\w+)}", route.path)
        ]
        fields = route.query.model_json_schema()["properties"] if route.query else {}
        parameters += [{"name": name, "in": "query", "schema": x} for name, x in fields.items()]
        done = {"description": "Done."} | (
            {"content": content(route.result)} if route.result else {}
        )
        operation = {
            "summary": route.summary,
            "parameters": parameters,
            "security": [] if route.level == "anyone" else [{route.level: []}],
            "responses": {
                "200": done,
                "default": {"description": "Why not.", "content": content(Error)},
            },
        }
        if route.body or route.takes_files:
            kinds = content(route.body) if route.body else {kind: {} for kind in _FILES}
            operation["requestBody"] = {"required": True, "content": kinds}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    bearer = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Stylizer", "version": version("stylizer")},
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"user": bearer, "admin": bearer},
        },
    }
