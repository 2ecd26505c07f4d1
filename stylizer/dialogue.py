"""The base dialogue model, which drafts a plain answer in open chat."""

import http.client
import json
import os
import threading
import urllib.request
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

import regex
from tokenizers import Tokenizer

from stylizer.errors import UnavailableError, need_extra
from stylizer.guards.promise import promises_action
from stylizer.methods.free import decode_freely, likeliest
from stylizer.models.export import exported
from stylizer.models.hub import SMOLLM2
from stylizer.models.language import Branch, LanguageModel
from stylizer.paths import WEIGHTS
from stylizer.settings import DialogueSettings
from stylizer.text.rude import is_rude
from stylizer.types import Turn

ADAPTER_FILE = "dialogue.safetensors"
TUNED_SIZE = "360M"
_BRIEF = (
    "You are a friendly chatbot making small talk. Answer in one or two short, plain sentences. "
    "You cannot look anything up or act for the user, and you know nothing about their orders, "
    "accounts or bookings, so never make such things up."
)
_MANNER = [
    ("user", "I had such a long day at work"),
    ("assistant", "That sounds tiring. What do you like to do to unwind?"),
    ("user", "can you book me a taxi?"),
    ("assistant", "Sorry, I can't do that from here."),
]
_NO_ANSWER = "I'm not sure what to say to that."
_CANNOT = "Sorry, I can't do that from here."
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
    if settings.gru and settings.model:
        need_extra("papers", "torch")
        from stylizer.gru.chat import GruModel

        return GruModel(settings.gru, settings.model)
    return Endpoint(settings) if settings.url else LocalModel(settings.size, threads)


def local_model_folder(size: str) -> Path:
    return exported(SMOLLM2[size], WEIGHTS / ADAPTER_FILE if size == TUNED_SIZE else None)


def draft_answer(model: DialogueModel, turns: Sequence[Turn]) -> str:
    roles = {"user": "user", "bot": "assistant"}
    messages = [(roles[turn.speaker], turn.text[-_TURN_LENGTH:]) for turn in turns[-_TURNS:]]
    answer = model.complete(messages).encode(errors="ignore").decode().strip()
    return answer if answer and not is_rude(answer) else _NO_ANSWER


class ChatFormat:
    """SmolLM2's, in tokens. Training shares it."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        vocabulary = tokenizer.get_vocab()
        self._open, self.close = vocabulary["<|im_start|>"], vocabulary["<|im_end|>"]
        self.preamble = self.whole([("system", _BRIEF), *_MANNER])

    def head(self, role: str) -> list[int]:
        return [self._open, *self._tokenizer.encode(f"{role}\n").ids]

    def body(self, text: str) -> list[int]:
        return [*self._tokenizer.encode(text).ids[-_TURN_TOKENS:], self.close]

    def whole(self, messages: Sequence[Message]) -> list[int]:
        gap = self._tokenizer.encode("\n").ids
        return [each for role, text in messages for each in self.head(role) + self.body(text) + gap]


class LocalModel:
    """SmolLM2-Instruct, decoded greedily for two sentences at most."""

    def __init__(self, size: str, threads: int) -> None:
        self._model = LanguageModel(local_model_folder(size), threads)
        self._format = ChatFormat(self._model.tokenizer)
        self._prefix = self._model.remember(self._model.embed(self._format.preamble))
        self._turn = threading.Lock()

    def complete(self, messages: Sequence[Message]) -> str:
        model = self._model
        ids = self._format.whole(messages) + self._format.head("assistant")
        with self._turn:
            root = model.fork(model.start(self._prefix), model.embed(ids))
            model.extend([(root, [])], predicted=True)
            # The likeliest opening first. The others are decoded only if that answer will not do.
            openings = [each for each in likeliest(root.next_token) if each != self._format.close]
            for tried in (openings[:1], openings[1:]):
                found = (text for text in self._decode(root, tried) if not promises_action(text))
                if answer := next(filter(None, found), ""):
                    return answer
        return _CANNOT

    def _decode(self, root: Branch, openings: list[int]) -> Iterator[str]:
        def next_tokens(rows: Sequence[tuple[int, Sequence[int]]]) -> list[list[int]]:
            routes = self._model.extend(
                [(root, [first, *said]) for first, said in rows], predicted=True
            )
            return [likeliest(route[-1].next_token) for route in routes]

        written = decode_freely(next_tokens, openings, self._is_finished, _REPLY_TOKENS)
        for first, said in zip(openings, written, strict=True):
            text = " ".join(self._model.tokenizer.decode([first, *said]).split())
            yield text if said[-1] == self._format.close else "".join(_SENTENCE.findall(text))

    def _is_finished(self, said: list[int]) -> bool:
        text = self._model.tokenizer.decode(said).lstrip()
        # A new line starts a list or a lecture, unless it holds a riddle's answer.
        lectures = bool(regex.search(r"[^?\s] *\n", text))
        return (
            said[-1] == self._format.close
            or lectures
            or len(_SENTENCE.findall(" ".join(text.split()))) > 1
        )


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
