"""The models, and the personas that they have learnt. Threads share one engine."""

import queue
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from cachetools import LRUCache

from stylizer.dialogue import DialogueModel, open_dialogue_model
from stylizer.persona import Persona
from stylizer.pipeline import Pipeline
from stylizer.settings import Settings
from stylizer.store.personas import PersonaState, PersonaStore
from stylizer.voice.packing import pack, unpack
from stylizer.voice.profile import Profile

_PERSONA_BYTES = 150_000_000


class Engine:
    def __init__(self, settings: Settings, store: PersonaStore) -> None:
        self._settings, self._store = settings, store
        first = Pipeline(settings.threads)
        self.encoder = first.encoder
        # The last in is the first out, so that a lone caller never touches a second one's memory.
        self._idle = queue.LifoQueue[Pipeline]()
        for pipeline in [*(first.twin() for _ in range(settings.workers - 1)), first]:
            self._idle.put(pipeline)
        self._learnt = LRUCache[object, Persona](_PERSONA_BYTES, lambda persona: persona.weight)
        self._guard, self._mining, self._opening = (threading.Lock() for _ in range(3))

    @contextmanager
    def pipeline(self) -> Iterator[Pipeline]:
        """One of the workers', once it is free."""
        pipeline = self._idle.get()
        try:
            yield pipeline
        finally:
            self._idle.put(pipeline)

    def persona(self, state: PersonaState) -> Persona:
        key = state.digest, state.fit, *state.overrides.off
        with self._guard:
            found = self._learnt.get(key)
        if found is None:
            found = Persona(self.profile(state).without(state.overrides.off), state.fit)
            with self._guard:
                self._learnt[key] = found
        return found

    def profile(self, state: PersonaState) -> Profile:
        """As it was mined, with nothing switched off."""
        if found := unpack(self._store.learnt(state.name), state.digest):
            return found
        with self._mining:  # Those who waited then find it done.
            if not (found := unpack(self._store.learnt(state.name), state.digest)):
                found = self.mine(self._store.sample(state))
                self._store.keep_learnt(state.name, pack(found, state.digest))
            return found

    def mine(self, examples: Sequence[str]) -> Profile:
        return Profile.mine(examples, self.encoder)

    def dialogue(self) -> DialogueModel:
        with self._opening:
            return self._dialogue

    @cached_property
    def _dialogue(self) -> DialogueModel:
        return open_dialogue_model(self._settings.dialogue, self._settings.threads)
