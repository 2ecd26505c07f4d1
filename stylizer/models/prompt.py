"""The restyling model's input, shared by training and serving.

[persona's lines] [context, draft] [guidance example] [soft tokens] CUE -> " reply" END

Without a draft the model answers the context. The autoencoder reads a soft token and AE_CUE alone.
"""

from collections.abc import Sequence

CUE = "Voice:"
AE_CUE = "Line:"
END = "\n"
PERSONA_LINES = 8


def persona_text(lines: Sequence[str]) -> str:
    return "Voice:\n" + "".join(f"- {line}\n" for line in lines[:PERSONA_LINES])


def task_text(context: str, draft: str) -> str:
    return (f"User: {context}\n" if context else "") + (f"Plain: {draft}\n" if draft else "")


def guidance_text(example: str | None) -> str:
    return f"Like: {example}\n" if example else ""


def reply_text(reply: str) -> str:
    return f" {reply}{END}"


def source_text(context: str, draft: str) -> str:
    """The x of both papers, which z_S2S encodes."""
    return f"{context} {draft}".strip()
