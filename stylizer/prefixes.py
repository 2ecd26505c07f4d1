"""The model's reading of each persona's lines, which all its replies start from."""

import threading

import numpy as np
from cachetools import LRUCache

from stylizer.models import prompt
from stylizer.models.language import LanguageModel, Prefix
from stylizer.persona import Persona, unpack_fit

_MOST_TOKENS = 400
_MOST_BYTES = 250_000_000


class Prefixes:
    def __init__(self) -> None:
        self._kept = LRUCache[object, Prefix](_MOST_BYTES, lambda prefix: prefix.cache.nbytes)
        self._guard, self._reading = threading.Lock(), threading.Lock()

    def of(self, persona: Persona, model: LanguageModel) -> Prefix:
        key = prompt.persona_text(persona.profile.telling), persona.fit
        if found := self._get(key):
            return found
        with self._reading:  # Those who waited then find it done.
            if not (found := self._get(key)):
                shown = model.embed(model.ids(key[0])[:_MOST_TOKENS])
                found = model.remember(np.vstack([shown, *unpack_fit(persona.fit)]))
                with self._guard:
                    self._kept[key] = found
            return found

    def _get(self, key: object) -> Prefix | None:
        with self._guard:
            return self._kept.get(key)
