"""Files, folders and streams, as bytes and as text."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePath
from typing import BinaryIO, NamedTuple

import charset_normalizer

from stylizer.corpus import limits
from stylizer.errors import StylizerError, TooLargeError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_GZIP = b"\x1f\x8b"
_PIECE = 2**22


class Upload(NamedTuple):
    """A file that is not on disk. Its name's ending tells its format."""

    name: str
    stream: BinaryIO


Input = Path | str | Upload


class Source(NamedTuple):
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        return PurePath(self.name.lower().removesuffix(".gz")).suffix

    def text(self, most_bytes: int = limits.MOST_BYTES) -> str:
        if len(self.data) > most_bytes:
            raise too_large(self.name, most_bytes)
        found = charset_normalizer.from_bytes(self.data, cp_isolation=_ENCODINGS, threshold=1)
        if (best := found.best()) is None:
            raise StylizerError(f"{self.name} is not plain text; save it as UTF-8.")
        return str(best).strip("\ufeff\x1a")

    def lines(self) -> list[str]:
        if max(self.data.count(b"\n"), self.data.count(b"\r")) > limits.MOST_LINES:
            raise TooLargeError(f"{self.name} has over the {limits.MOST_LINES:,} lines allowed.")
        text = self.text()
        # A JSON string may hold what Python would take for the end of a line.
        lines = (
            text.removesuffix("\n").split("\n")
            if self.suffix in (".jsonl", ".ndjson") and "\n" in text
            else text.splitlines()
        )
        if len(longest := max(lines, key=len, default="")) > limits.LONGEST_LINE:
            raise TooLargeError(
                f"{self.name} has over the {limits.LONGEST_LINE:,} characters allowed in line "
                f"{lines.index(longest) + 1}."
            )
        return lines


def read_lines(file: Path) -> list[str]:
    return load(file).lines()


def load(given: Input, room: int = limits.MOST_BYTES) -> Source:
    """Unpacks gzip. `room` is how many bytes may be read."""
    name = given.name if isinstance(given, Upload) else str(given)
    try:
        if isinstance(given, Upload):
            data = _read(name, given.stream, room)
        elif Path(given).stat().st_size > room:
            raise too_large(name, limits.MOST_BYTES)
        else:
            with Path(given).open("rb") as stream:
                data = _read(name, stream, room)
        if data.startswith(_GZIP):
            data = _read(name, gzip.GzipFile(fileobj=io.BytesIO(data)), room)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise StylizerError(f"{name} is a damaged gzip file.") from error
    except OSError as error:
        raise StylizerError(f"Cannot read {name}: {error.strerror}.") from error
    return Source(name, data)


def load_all(inputs: Iterable[Input]) -> Iterator[Source]:
    room = limits.MOST_BYTES
    for given in inputs:
        yield (source := load(given, room))
        room -= len(source.data)


def files_in(folder: Path) -> list[Path]:
    """In order, and without hidden ones or those that an editor has open."""
    found = (
        file
        for file in folder.rglob("*")
        if file.is_file()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    )
    if len(files := [*islice(found, limits.MOST_FILES + 1)]) > limits.MOST_FILES:
        raise TooLargeError(f"{folder} holds more than the {limits.MOST_FILES:,} files allowed.")
    return sorted(files)


def too_large(name: str, most_bytes: int) -> TooLargeError:
    return TooLargeError(f"{name} is over the {most_bytes // 10**6} MB allowed, once unpacked.")


def _read(name: str, stream: BinaryIO | gzip.GzipFile, room: int) -> bytes:
    whole = io.BytesIO()
    while piece := stream.read(_PIECE):
        if whole.tell() + len(piece) > room:
            raise too_large(name, limits.MOST_BYTES)
        whole.write(piece)
    return whole.getvalue()
