"""The routes that read and change personas and their prepared lines. All need the admin token."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field

from stylizer.api import Stylizer
from stylizer.errors import ConflictError
from stylizer.review.sheets import read_sheet, write_sheet
from stylizer.service.routes import Handler, Route
from stylizer.service.transfers import ROWS, download, with_files
from stylizer.types import (
    Decision,
    Difference,
    Export,
    ImportOptions,
    ImportReport,
    LatentMap,
    PersonaInfo,
    PersonaSettings,
    Preparation,
    PreparedLine,
    Strict,
    Text,
    Version,
    Voice,
)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ImportQuery(ImportOptions):
    filename: str = "The upload"  # Of a bare file. Its ending tells its format.


class PrepareQuery(Strict):
    variations: int = 4


class VersionChoice(Strict):
    version: int | None = None


class ExamplesQuery(VersionChoice):
    search: str = ""
    offset: int = Field(default=0, ge=0)
    limit: int = Field(default=100, ge=1, le=10_000)


class DiffQuery(Strict):
    old: int | None = None
    new: int | None = None


class Edit(Strict):
    add: list[Text] = []
    remove: list[Text] = []


class Switches(Strict):
    off: list[str] = []
    on: list[str] = []


class Decisions(Strict):
    decisions: list[Decision]


class LineChoice(Strict):
    id: int


class Draft(Strict):
    text: Text


class Details(PersonaInfo):
    settings: PersonaSettings
    voice: Voice


class Examples(Strict):
    total: int  # That match.
    examples: list[str]


class History(Strict):
    versions: list[Version]


class Lines(Strict):
    lines: list[PreparedLine]


def admin_routes(stylizer: Stylizer) -> list[Route]:
    store, prepared = stylizer.personas, stylizer.prepared
    importing, preparing = asyncio.Lock(), asyncio.Lock()  # An import can take much memory.

    def route(
        line: str, summary: str, call: Callable[..., Any], result: Any = None, **takes: Any
    ) -> Route:
        """`call` takes the persona's name and the request's fields, and runs in a thread."""

        async def handler(request: web.Request, fields: BaseModel | None) -> Any:
            given = {key: getattr(fields, key) for key in fields.model_fields_set} if fields else {}
            return await asyncio.to_thread(call, request.match_info["name"], **given)

        return raw(line, summary, handler, result, **takes)

    def raw(line: str, summary: str, handler: Handler, result: Any = None, **takes: Any) -> Route:
        method, _, path = line.partition(" ")
        return Route(
            method, f"/v1/personas/{{name}}{path}", "admin", summary, handler, result, **takes
        )

    def upload(
        line: str,
        summary: str,
        call: Callable[..., BaseModel],
        result: Any,
        turn: asyncio.Lock,
        bare: str = "The upload",
        **takes: Any,
    ) -> Route:
        """`call` takes the name, the files, `progress` and the query's fields.

        `bare` names a file that comes with no name.
        """

        async def handler(request: web.Request, query: BaseModel | None) -> Any:
            name, given = request.match_info["name"], dict(query or {})
            filename = given.pop("filename", bare)
            return await with_files(
                request,
                filename,
                turn,
                lambda files, show: call(name, *files, progress=show, **given),
            )

        return raw(line, summary, handler, result, takes_files=True, **takes)

    def details(name: str) -> Details:
        voice, settings = stylizer.voice(name), store.state(name).settings
        return Details(**dict(store.get(name)), settings=settings, voice=voice)

    def remove(name: str) -> PersonaInfo:
        if name == stylizer.settings.persona:
            raise ConflictError(
                f"{name!r} is the default persona, which the service needs to start."
            )
        info = store.get(name)
        store.remove(name)
        return info

    def examples(name: str, **fields: Any) -> Examples:
        query = ExamplesQuery(**fields)
        wanted = query.search.casefold()
        found = [line for line in store.examples(name, query.version) if wanted in line.casefold()]
        return Examples(total=len(found), examples=found[query.offset : query.offset + query.limit])

    def prepare(name: str, *files: Any, **options: Any) -> Preparation:
        return stylizer.prepare(*files, persona=name, **options)

    def more(name: str, id: int) -> Lines:
        return Lines(lines=stylizer.prepare_more(name, id))

    def decide(name: str, decisions: list[Decision]) -> Lines:
        return Lines(lines=prepared.decide(name, decisions))

    def apply_sheet(name: str, *files: Any, **_: object) -> Lines:
        return decide(name, [x for file in files for x in read_sheet(file, prepared.lines(name))])

    def export(name: str, *files: Any, **_: object) -> Export:
        return stylizer.export(*files, persona=name)

    def file(name: str, version: int | None = None) -> web.Response:
        return download(ROWS, b"".join(store.export(name, version)))

    def sheet(name: str) -> web.Response:
        return download(_XLSX, write_sheet(prepared.lines(name)))

    add, replace = stylizer.import_persona, partial(stylizer.import_persona, replace=True)
    return [
        upload("POST", "Make a persona of files.", add, ImportReport, importing, query=ImportQuery),
        upload("PUT", "Swap its examples.", replace, ImportReport, importing, query=ImportQuery),
        route("GET", "Its settings and voice profile.", details, Details),
        route("DELETE", "Delete it, with all its versions.", remove, PersonaInfo),
        route("GET /examples", "Search its examples.", examples, Examples, query=ExamplesQuery),
        route("PATCH /examples", "Add or remove examples.", store.edit, PersonaInfo, body=Edit),
        route("PATCH /voice", "Switch marks off or on.", store.switch, PersonaInfo, body=Switches),
        route(
            "PATCH /settings",
            "Set its own settings.",
            store.configure,
            PersonaSettings,
            body=PersonaSettings,
        ),
        route(
            "GET /history",
            "List its versions.",
            lambda name: History(versions=store.history(name)),
            History,
        ),
        route("GET /diff", "Compare two versions.", store.diff, Difference, query=DiffQuery),
        route(
            "POST /rollback",
            "Go back to a version.",
            store.rollback,
            PersonaInfo,
            body=VersionChoice,
        ),
        route("GET /file", "Its portable persona file.", file, query=VersionChoice),
        route(
            "POST /map",
            "Map the latent space.",
            lambda name, text: stylizer.map(text, name),
            LatentMap,
            body=Draft,
        ),
        upload(
            "POST /prepared",
            "Prepare a domain's responses.",
            prepare,
            Preparation,
            preparing,
            "domain.yml",
            query=PrepareQuery,
        ),
        route(
            "GET /prepared",
            "List its prepared lines.",
            lambda name: Lines(lines=prepared.lines(name)),
            Lines,
        ),
        route("PATCH /prepared", "Approve, edit or reject lines.", decide, Lines, body=Decisions),
        route(
            "POST /prepared/more", "Write more for a line's template.", more, Lines, body=LineChoice
        ),
        route("GET /prepared/sheet", "The lines as a spreadsheet.", sheet),
        upload("POST /prepared/sheet", "Take a sheet's decisions.", apply_sheet, Lines, importing),
        upload(
            "POST /prepared/export",
            "Add approved lines to a domain.",
            export,
            Export,
            preparing,
            "domain.yml",
        ),
    ]
