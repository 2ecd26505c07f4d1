"""The base dialogue model, which drafts a plain answer in open chat."""

import http.client
import json
import os
import threading
import urllib.request
from collections.abc import Sequence
from typing import Protocol

import numpy as np
import regex

from stylizer.errors import UnavailableError
from stylizer.models.export import exported
from stylizer.models.hub import SMOLLM2
from stylizer.models.language import LanguageModel
from stylizer.settings import DialogueSettings
from stylizer.text.rude import is_rude
from stylizer.types import Turn

_BRIEF = (
    "You are a friendly chatbot making small talk. Answer in one or two short, plain sentences. "
    "You cannot look anything up or act for the user, and you know nothing about their orders, "
    "accounts or bookings, so never make such things up."
)
_MANNER = [
    ("user", "I had such a long day at work"),
    ("assistant", "That sounds tiring. What do you like to do to unwind?"),
    ("user", "what's your favorite season?"),
    ("assistant", "I like autumn, because the leaves are so colorful."),
    ("user", "why do cats purr"),
    ("assistant", "Cats usually purr when they are happy, and sometimes to calm themselves."),
    ("user", "can you book me a taxi?"),
    ("assistant", "Sorry, I can't do that from here."),
    ("user", "suggest a game to play with my sister Jo"),
    ("assistant", "Try Scrabble. It is fun for two players."),
    ("user", "what is my sister called again?"),
    ("assistant", "Your sister is called Jo."),
]
_NO_ANSWER = "I'm not sure what to say to that."
_TURNS = 5
_TURN_LENGTH = 400
_TURN_TOKENS = 150
_REPLY_TOKENS = 60
_MOST_BYTES = 1_000_000
_SENTENCE = regex.compile(r".+?(?<!\b(?:\p{Lu}|Dr|Mrs?|Ms|St))[.!?]+[\"”]?(?=\s|$(?<!\d\.))")

Message = tuple[str, str]


class DialogueModel(Protocol):
    def complete(self, messages: Sequence[Message]) -> str: ...


def open_dialogue_model(settings: DialogueSettings, threads: int) -> DialogueModel:
    return Endpoint(settings) if settings.url else LocalModel(settings.size, threads)


def draft_answer(model: DialogueModel, turns: Sequence[Turn]) -> str:
    roles = {"user": "user", "bot": "assistant"}
    messages = [(roles[turn.speaker], turn.text[-_TURN_LENGTH:]) for turn in turns[-_TURNS:]]
    answer = model.complete(messages).encode(errors="ignore").decode().strip()
    return answer if answer and not is_rude(answer) else _NO_ANSWER


class LocalModel:
    """SmolLM2-Instruct, decoded greedily for two sentences at most."""

    def __init__(self, size: str, threads: int) -> None:
        self._model = LanguageModel(exported(SMOLLM2[size]), threads)
        vocabulary = self._model.tokenizer.get_vocab()
        self._open, self._close = vocabulary["<|im_start|>"], vocabulary["<|im_end|>"]
        self._prefix = self._model.remember(self._chat([("system", _BRIEF), *_MANNER]))
        self._turn = threading.Lock()

    def complete(self, messages: Sequence[Message]) -> str:
        model, said = self._model, list[int]()
        ids = [*self._chat(messages), self._open, *model.ids("assistant\n")]
        with self._turn:
            branch = model.start(model.embed(ids), self._prefix)
            while len(said) < _REPLY_TOKENS:
                scores = branch.next_token.copy()
                # No four tokens come twice: small models loop.
                scores[[t for at, t in enumerate(said[3:]) if said[at : at + 3] == said[-3:]]] = -99
                token = int(np.argmax(scores))
                text = model.tokenizer.decode([*said, token]).lstrip()
                sentences = _SENTENCE.findall(" ".join(text.split()))
                # A new line starts a list or a lecture, unless it holds a riddle's answer.
                if token == self._close or len(sentences) > 1 or regex.search(r"[^?\s] *\n", text):
                    return " ".join(text.split()) if token == self._close else "".join(sentences)
                said.append(token)
                [branch] = model.extend([(branch, [token])])
        return "".join(sentences)

    def _chat(self, messages: Sequence[Message]) -> list[int]:
        ids: list[int] = []
        for role, text in messages:
            head, body = self._model.ids(f"{role}\n"), self._model.ids(text)[-_TURN_TOKENS:]
            ids += [self._open, *head, *body, self._close, *self._model.ids("\n")]
        return ids


class Endpoint:
    """Any server with OpenAI's chat completions API."""

    def __init__(self, settings: DialogueSettings) -> None:
        self._settings = settings
        self._key = os.environ.get(settings.key_variable or "", "").strip()
        if settings.key_variable and not self._key:
            raise UnavailableError(f"The variable {settings.key_variable} holds no endpoint key.")

    def complete(self, messages: Sequence[Message]) -> str:
        chat = [{"role": role, "content": text} for role, text in [("system", _BRIEF), *messages]]
        body = {"model": self._settings.model, "messages": chat, "max_tokens": 2 * _REPLY_TOKENS}
        url = f"{str(self._settings.url).rstrip('/')}/chat/completions"
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(url, json.dumps(body).encode(), headers)
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        try:
            with urllib.request.urlopen(request, timeout=self._settings.timeout) as response:
                return json.loads(response.read(_MOST_BYTES))["choices"][0]["message"][
                    "content"
                ].strip()
        except (OSError, http.client.HTTPException) as error:
            raise UnavailableError(f"The dialogue endpoint failed: {error}.") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnavailableError("The dialogue endpoint sent no chat completion.") from error
