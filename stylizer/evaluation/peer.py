"""The peer: a local instruction-tuned model under llama.cpp, prompted with the persona's lines."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from stylizer.errors import StylizerError
from stylizer.models.prompt import PERSONA_LINES

_BRIEF = (
    "You rewrite a chatbot's reply in the voice of the example lines. Keep its meaning, facts, "
    "names, numbers and {placeholders}, and keep a question a question. Take only the manner "
    "from the examples, never their subject. Answer with the rewritten reply alone."
)
_CHAT_BRIEF = (
    "You are a chatbot making small talk. Answer in one or two short sentences, in the voice of "
    "the example lines. Take only their manner, never their subject.\n"
)
_DEMONSTRATIONS = [
    (
        ["Arr, the wind be against us, matey.", "Where did ye stow me boots?"],
        "Your order {order_id} is ready. Do you need a bag?",
        "Yer order {order_id} be ready, matey. Be ye needin' a bag?",
    ),
    (
        ["omg the bus is late again lol", "ngl i kinda love this song"],
        "I could not find any flights on March 3.",
        "ugh i couldn't find any flights on March 3 tbh",
    ),
    (
        ["I dare say it will rain, my dear fellow.", "Pray be seated."],
        "Please tell me which city you are leaving from.",
        "Pray tell me, my dear fellow, from which city you are to depart.",
    ),
]
_MOST_TOKENS = 100


class Peer:
    """llama.cpp keeps the prompt that two calls share, so a persona's lines are read once."""

    def __init__(self, gguf: Path) -> None:
        try:
            from llama_cpp import Llama
        except ImportError:
            raise StylizerError("The peer needs llama.cpp: pip install '.[peer]'.") from None
        cores = os.cpu_count()
        self._llm: Any = Llama(
            str(gguf), n_ctx=2048, n_threads=cores, n_threads_batch=cores, verbose=False
        )

    def rewrite(self, lines: Sequence[str], draft: str) -> str:
        chat = [{"role": "system", "content": _BRIEF}]
        for shown, plain, voiced in _DEMONSTRATIONS:
            chat += [_ask(shown, plain), {"role": "assistant", "content": voiced}]
        return self._complete([*chat, _ask(lines, draft)], max(_MOST_TOKENS, len(draft))) or draft

    def answer(self, lines: Sequence[str], message: str) -> str:
        """Open chat, in persona, in one step."""
        brief = {"role": "system", "content": _CHAT_BRIEF + _shown(lines)}
        return self._complete([brief, {"role": "user", "content": message}], _MOST_TOKENS)

    def _complete(self, chat: list[dict[str, str]], most: int) -> str:
        answer = self._llm.create_chat_completion(chat, temperature=0, max_tokens=most, stop=["\n"])
        return answer["choices"][0]["message"]["content"].strip()


def _shown(lines: Sequence[str]) -> str:
    return "Example lines:\n" + "".join(f"- {line}\n" for line in lines[:PERSONA_LINES])


def _ask(lines: Sequence[str], draft: str) -> dict[str, str]:
    return {"role": "user", "content": f"{_shown(lines)}Reply to rewrite: {draft}"}
