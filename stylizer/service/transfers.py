"""Files that come with a request, and long work that reports its progress."""

import asyncio
import json
import logging
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import unquote

from aiohttp import BodyPartReader, web
from pydantic import BaseModel

from stylizer.corpus.limits import MOST_BYTES
from stylizer.corpus.sources import Upload, too_large
from stylizer.errors import AmbiguousError, StylizerError, TooLargeError, UnavailableError
from stylizer.service.routes import Error
from stylizer.types import Progress

Work = Callable[[list[Upload], Callable[[Progress], None]], BaseModel]

ROWS = "application/x-ndjson"
FAILED = "The service failed; see its log."
_PIECE = 2**18
_MOST_PARTS = 500


def described(error: StylizerError) -> dict[str, Any]:
    found = Error(error=str(error))
    if isinstance(error, AmbiguousError):
        found = Error(error=str(error), option=error.option, choices=error.choices)
    return found.model_dump(exclude_none=True)


async def with_files(
    request: web.Request, name: str, turn: asyncio.Lock, work: Work
) -> BaseModel | web.StreamResponse:
    """`name` is that of a body which is one bare file. Those who share `turn` work one by one."""
    loop, rows = asyncio.get_running_loop(), asyncio.Queue[dict[str, Any] | None]()

    def progress(step: Progress) -> None:
        loop.call_soon_threadsafe(rows.put_nowait, {"progress": step.model_dump()})

    with ExitStack() as held:
        files = await _received(request, name, held)
        async with turn:
            task = loop.run_in_executor(None, work, files, progress)
            if ROWS not in request.headers.get("Accept", ""):
                return await task
            task.add_done_callback(lambda _: rows.put_nowait(None))
            await (response := web.StreamResponse(headers={"Content-Type": ROWS})).prepare(request)

            async def send(row: dict[str, Any]) -> None:
                with suppress(ConnectionError):  # The work goes on without its audience.
                    await response.write(json.dumps(row).encode() + b"\n")

            while row := await rows.get():
                await send(row)
            try:
                await send({"result": (await task).model_dump()})
            except StylizerError as error:
                await send(described(error))
            except Exception:
                logging.getLogger(__name__).exception("failure")
                await send({"error": FAILED})
            return response


def download(kind: str, data: bytes) -> web.Response:
    return web.Response(body=data, content_type=kind, headers={"Content-Disposition": "attachment"})


async def _received(request: web.Request, name: str, held: ExitStack) -> list[Upload]:
    """They wait on disk, so that uploads take no memory until their turn."""
    if (request.content_length or 0) > MOST_BYTES:
        raise too_large("The upload", MOST_BYTES)
    files, room = list[Upload](), MOST_BYTES

    async def receive(own: str, read: Callable[[], Awaitable[bytes]]) -> None:
        nonlocal room
        if len(files) == _MOST_PARTS:
            raise TooLargeError(f"The upload has more than the {_MOST_PARTS} files allowed.")
        spool = held.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        while piece := await read():
            if (room := room - len(piece)) < 0:
                raise too_large("The upload", MOST_BYTES)
            spool.write(piece)
        spool.seek(0)
        files.append(Upload(own, spool))

    try:
        if request.content_type != "multipart/form-data":
            await receive(name, partial(request.content.read, _PIECE))
            return files
        async for part in await request.multipart():
            if not isinstance(part, BodyPartReader) or not part.filename:
                raise StylizerError(
                    "Each part of the form must be a file; options go in the query."
                )
            await receive(unquote(part.filename), partial(part.read_chunk, _PIECE))
    except (
        ValueError,
        KeyError,
        AssertionError,
        web.RequestPayloadError,
        ConnectionError,
    ) as error:
        raise StylizerError("The upload is cut short or malformed.") from error
    except OSError as error:
        raise UnavailableError(f"The upload cannot be kept: {error.strerror}.") from error
    return files
