"""What can be answered without the models: from the store's last state, and from past replies."""

import threading
from collections.abc import Sequence
from hashlib import sha256
from zlib import crc32

from cachetools import LRUCache

from stylizer.store.personas import PersonaState, PersonaStore
from stylizer.types import RewriteRequest

_REPLY_CHARACTERS = 4_000_000

Said = tuple[str, str | None]  # A reply, and why it is the draft.


class Memory:
    def __init__(self, store: PersonaStore) -> None:
        self._store, self._guard = store, threading.Lock()
        self._stamp = ""
        self._states: dict[str, PersonaState] = {}
        self._replies = LRUCache[bytes, Said](_REPLY_CHARACTERS, lambda said: 200 + len(said[0]))

    def refresh(self) -> None:
        """Forgets the personas' states if anyone has changed the store."""
        if (stamp := self._store.database.stamp()) != self._stamp:
            with self._guard:
                self._states, self._stamp = {}, stamp

    def known(self, name: str) -> PersonaState | None:
        return self._states.get(name)

    def state(self, name: str) -> PersonaState:
        states = self._states  # If a refresh comes meanwhile, what is read here is dropped.
        if name not in states:
            states[name] = self._store.state(name)
        return states[name]

    def recall(self, request: RewriteRequest, state: PersonaState) -> Said | None:
        with self._guard:
            return self._replies.get(_key(request, state))

    def remember(self, request: RewriteRequest, state: PersonaState, said: Said) -> None:
        with self._guard:
            self._replies[_key(request, state)] = said


def approved_line(
    state: PersonaState, template: str, recent: Sequence[str], *, any_voice: bool
) -> str | None:
    """The old voice's lines are a last resort. None comes twice running if there is another."""
    lines = state.lines(template, "approved")
    texts = [x.text for x in lines if not x.old_voice] or [x.text for x in lines if any_voice]
    fresh = [text for text in texts if not any(_is_said(text, each) for each in recent)] or texts
    return fresh[crc32("".join(recent).encode()) % len(fresh)] if fresh else None


def _is_said(line: str, message: str) -> bool:
    """The message has its placeholders filled."""
    return all(part.rpartition("}")[2].strip() in message for part in line.split("{"))


def _key(request: RewriteRequest, state: PersonaState) -> bytes:
    """Of all that decides the reply. So a reply goes only to who could have had it afresh."""
    asked = request.model_dump_json(exclude={"deadline"})
    rejected = [line.text for line in state.lines(request.text, "rejected")]
    parts = asked, rejected, state.digest, state.settings, state.overrides, crc32(state.fit or b"")
    return sha256(repr(parts).encode()).digest()
