"""Examples are kept in runs named by their content, so versions share what they did not change."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from stylizer.errors import UnavailableError
from stylizer.store.schema import chunks

_USUAL = 512  # Lines. The cuts depend on the lines alone, so an edit moves none of the others.
_MOST = 4096
_AT_ONCE = 64  # Chunks in a statement.


def digest_of(lines: Sequence[str]) -> str:
    digest = hashlib.sha256()
    for at in range(0, len(lines), _MOST):
        digest.update(("\n" * bool(at) + "\n".join(lines[at : at + _MOST])).encode())
    return digest.hexdigest()


def write_chunks(connection: sa.Connection, persona: str, lines: Sequence[str]) -> list[str]:
    known = {*connection.scalars(sa.select(chunks.c.digest).where(chunks.c.persona == persona))}
    digests, rows = [], []
    for run in _runs(lines):
        digests.append(digest := digest_of(run))
        if digest not in known:
            known.add(digest)
            rows.append({"persona": persona, "digest": digest, "text": "\n".join(run)})
        if len(rows) == _AT_ONCE:
            connection.execute(chunks.insert(), rows)
            rows = []
    if rows:
        connection.execute(chunks.insert(), rows)
    return digests


def read_chunks(connection: sa.Connection, persona: str, digests: Sequence[str]) -> list[str]:
    query = sa.select(chunks.c.digest, chunks.c.text).where(chunks.c.persona == persona)
    lines = []
    for at in range(0, len(digests), _AT_ONCE):
        wanted = digests[at : at + _AT_ONCE]
        texts = dict(connection.execute(query.where(chunks.c.digest.in_(wanted))).all())
        if len(texts) < len({*wanted}):
            raise UnavailableError(f"Some examples of {persona!r} are missing from the store.")
        lines += [line for digest in wanted for line in texts[digest].split("\n")]
    return lines


def _runs(lines: Sequence[str]) -> Iterator[Sequence[str]]:
    start = 0
    for end, line in enumerate(lines, 1):
        cut = end - start > _USUAL // 8 and zlib.crc32(line.encode()) % _USUAL == 0
        if cut or end - start == _MOST or end == len(lines):
            yield lines[start:end]
            start = end
