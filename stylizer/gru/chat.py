"""A trained GRU system as the dialogue model of open chat."""

import threading
from collections.abc import Sequence
from pathlib import Path

import regex

from stylizer.gru.run import Run
from stylizer.gru.systems import System

_CAPITAL = regex.compile(r"(?<=^|[.!?] )\p{Ll}|\bi\b")


class GruModel:
    def __init__(self, folder: Path, name: str) -> None:
        run = Run(folder)
        self._system, self._radius = System(run, name), run.recipe.radius
        self._turn = threading.Lock()

    def complete(self, messages: Sequence[tuple[str, str]]) -> str:
        with self._turn:
            [answer] = self._system.answer([[text for _, text in messages]], self._radius)
        return _CAPITAL.sub(lambda letter: letter[0].upper(), answer)
