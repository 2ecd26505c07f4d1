"""Character cards, V2 and V3, as JSON or inside a PNG."""

import base64
import io
from collections import Counter
from typing import Any

import regex

from stylizer.corpus.found import Found
from stylizer.corpus.prose import sentences
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError

PNG = b"\x89PNG"
_ACTION = regex.compile(r"(?<!\*)\*(?!\*)[^*]+\*(?!\*)")
_EMPHASIS = regex.compile(r"(?<=[\p{L},] )\*{1,2}([\w'’]+(?: \w+)?)\*{1,2}(?=[.,!?]| \p{Ll})")
_QUOTED = regex.compile(r"""["“]([^"“”]+)["”]""")
_TOLD = regex.compile(r"(?i)\{\{char\}\} |(?:^|[.,!?\"”] )(?:she|he) \w+(?:s|ed|aid)\b")
_USER = r"(?i:\{\{user\}\}|<user>)"
_CALLED = regex.compile(rf",? {_USER}(?=[.,!?])|^{_USER}, ")
_MACRO = regex.compile(r"(?i)\{\{|<(?:user|bot|char)>")


def is_card(document: Any) -> bool:
    return isinstance(document, dict) and (
        str(document.get("spec")).startswith("chara_card") or "mes_example" in document
    )


def card_in_picture(source: Source) -> Source:
    from PIL import Image

    try:
        chunks = Image.open(io.BytesIO(source.data), formats=["PNG"]).text  # type: ignore[attr-defined]
        if found := chunks.get("ccv3") or chunks.get("chara"):
            return Source(source.name, base64.b64decode(found))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise StylizerError(f"{source.name} is not a PNG that can be read.") from error
    raise StylizerError(f"{source.name} is a picture with no character card in it.")


def read_card(card: dict[str, Any]) -> Found:
    """What the character says in its greetings and example chats. Its description is not speech."""
    data = card["data"] if isinstance(card.get("data"), dict) else card
    more = (data.get(key) for key in ("alternate_greetings", "group_only_greetings"))
    messages = [
        data.get("first_mes"),
        *(x for each in more if isinstance(each, list) for x in each),
    ]
    name = regex.escape(str(data.get("name") or "<bot>"))
    label = rf"(?im)^[ \t]{{0,8}}(?:(\{{\{{char\}}\}}|<bot>|<char>|{name}):|(?:{_USER}|user|you):|<start>)"
    parts = regex.split(label, str(data.get("mes_example") or ""))
    messages += [said for own, said in zip(parts[1::2], parts[2::2], strict=True) if own]

    lines, dropped = [], Counter[str]()
    for message in (each for each in messages if isinstance(each, str)):
        text, actions = _ACTION.subn(" ", _EMPHASIS.sub(r"\1", message))
        dropped["actions"] += actions
        quoted = _QUOTED.findall(text)
        # A card either quotes its speech amid narration, or is all speech.
        is_told = 4 * sum(map(len, quoted)) > len(text) or bool(_TOLD.search(text) and quoted)
        speeches = quoted if is_told else text.splitlines()
        dropped["passages of narration"] += is_told and bool(_QUOTED.sub("", text).strip())
        for speech in speeches:
            for line in sentences(regex.sub(r",$", ".", _CALLED.sub("", speech).strip())):
                if _MACRO.search(line):
                    dropped["sentences with a name to fill in"] += 1
                else:
                    lines.append(line)
    return Found("a character card", lines, dropped)
