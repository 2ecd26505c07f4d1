"""The restyling model's input, shared by training and serving.

[persona's lines] [guidance example] [soft tokens] [context, draft] -> " reply" END
"""

from collections.abc import Sequence

END = "\n"


def persona_text(lines: Sequence[str]) -> str:
    return "Voice:\n" + "".join(f"- {line}\n" for line in lines)


def guidance_text(example: str | None) -> str:
    return f"Like: {example}\n" if example else ""


def task_text(context: str, draft: str) -> str:
    return (f"User: {context}\n" if context else "") + f"Plain: {draft}\nVoice:"


def source_text(context: str, draft: str) -> str:
    """The x of both papers, which z_S2S encodes."""
    return f"{context} {draft}".strip()
