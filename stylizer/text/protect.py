"""Hides what must pass through untouched. Each such span becomes one mask character."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from stylizer.text import lexicon
from stylizer.text.words import CLASSES, FIRST_MASK, MASK, straighten

BLOCK_TAG = r"</?(?i:speak|p|s|div|br|hr)(?:\s[^<>]*)?/?>"
SYMBOL = r"\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\uFE0F\u200D"

_UNIT = (
    r"(?i:[ap]\.m\.|(?:[ap]m|o'clock|percent|(?:business |working )?(?:day|week|month|year)s?"
    r"|(?:second|minute|min|hour|night|mile|dollar|euro|pound|cent|degree)s?|[kcm]m|[km]?g|ml)\b)"
)
NUMBER = (
    "zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven"
    "|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?|hundred|thousand"
    "|million|billion|dozen|tomorrow|yesterday"
)
_CHUNK_END = r"""(?=[.,;:!?)"']*+(?:\s|$))"""
_TO_TYPE = "type|reply|respond|answer|say|text|enter|press|send|write|select|choose|click|tap"
_TYPED = r"\p{L}++(?: (?!to\b|or\b|for\b|if\b)\p{L}++)?(?=[.,]| (?:or|to|for|if) |$)"
_BRACE_DEPTH = 6
_LONGEST_READ = 40
_NOT_TYPED = "|".join(
    sorted(CLASSES["det"] | CLASSES["prep"] | CLASSES["object"] | CLASSES["wh"] | CLASSES["aux"])
)

# In order. A later span may swallow the masks of an earlier one.
_SPANS = [
    regex.compile(pattern)
    for pattern in (
        r"(?s)(```|~~~).*?(?:\1|$)|`[^`\n]+`|(?<!\w):[\w+-]+:(?!\w)",
        *[r"\{[^{}]*+\}"] * _BRACE_DEPTH,  # From the inside out.
        rf"(?s)(?!{BLOCK_TAG})(?:<([a-zA-Z][\w:-]*+)[^<>]*>.{{0,2000}}?</\1>|<[^<>\s][^<>]*>)",
        r"!?\[[^\[\]\n]*\](?:\([^()\s]*(?:\([^()\s]*\)[^()\s]*)?\))?",
        r"(?<![\w*])(\*{1,3}|_{1,3}|~{1,2})(?=\S)[^*_~\n]+(?<=\S)\1(?!\w)",
        r"""(?<!\w)["“][^"“”\n]*["”]|«[^«»\n]*»|(?<!\w)['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w))+['’](?!\w)""",
        # Links, addresses, commands, codes and numbers: any chunk that is not plain words.
        rf"(?<![^\s(>])(?=[^\s<>]*?(?:[\p{{N}}\p{{Sc}}@#/\\_=&%+|]|\w[.:]\w|\p{{Ll}}\p{{Lu}}|{MASK}))"
        rf"[^\s<>(][^\s<>]*?(?:(?<=\b\p{{L}}\.\p{{L}})\.)?(?:{_CHUNK_END}|(?=[.,;:!?)]*<))",
        r"(?<!\S)--?\p{L}[\w-]*",
        rf"(?<=\b(?i:{_TO_TYPE})(?: with| the word)?:? )(?!(?:{_NOT_TYPED}|and|or|that)\b)"
        rf"(?:{_TYPED}(?:(?:, | or |, or ){_TYPED})++|\p{{L}}++(?!['’]))",
        r"(?i)(?<=\b(?:pass(?:word|phrase|code)|username|login|code|keyword) (?:is|will be):? )"
        r"\p{L}++(?=[.,]|$| and )",
        r"\b(?:Will|May|Mark|Grant)(?= (?:is|was|has|will|can)\b)",
        rf"\b(?:{NUMBER})\b",
        rf"{MASK} {_UNIT}",
        rf"[{SYMBOL}]+",
    )
]
_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|Mx|Prof|St|Mt|Rev|\p{Lu})\. )"
_CAPITAL = rf"(?!I\b(?!\.)|OK\b){_TITLE}*\p{{Lu}}[\p{{L}}\p{{M}}]*(?:['’-][\p{{L}}\p{{M}}]+)*"
_NAME = regex.compile(
    rf"(?<![\w'’-]){_CAPITAL}(?: (?:(?:of|the|de|la|van|von) ){{0,2}}{_CAPITAL})*"
)
_SENTENCE_START = regex.compile(rf"(?<=(?:^|[\n>]|[.!?…]\s)[\s(]*|[.!?] {MASK} )")
_RUN = regex.compile(rf"{MASK}(?: ?{MASK})+")
_MASK = regex.compile(MASK)


@dataclass(frozen=True)
class Protected:
    text: str
    spans: Sequence[str]

    def restore(self, text: str) -> str:
        return _MASK.sub(lambda mask: self.spans[ord(mask[0]) - FIRST_MASK], text)

    def readable(self, text: str) -> str:
        """As the models read it, with a stand-in for each long span."""

        def span(mask: regex.Match[str]) -> str:
            found = self.restore(mask[0])
            return "{item}" if len(found) > _LONGEST_READ or "\n" in found else found

        return _MASK.sub(span, text)

    def mask(self, text: str, like: str) -> str:
        """Hides in readable `text` the spans that the masked text `like` holds."""
        masks: dict[str, list[str]] = {}
        for mask in _MASK.findall(like):
            masks.setdefault(self.readable(mask), []).append(mask)

        def hide(found: regex.Match[str]) -> str:
            return masks[found[0]].pop(0) if masks[found[0]] else found[0]

        return regex.sub(r"(?<!\w)\L<spans>(?!\w)", hide, text, spans=masks) if masks else text


def protect(text: str, glossary: Sequence[str] = ()) -> Protected:
    spans: list[str] = []
    whole = Protected(text, spans)

    def mask(span: str) -> str:
        spans.append(span)
        return chr(FIRST_MASK + len(spans) - 1)

    def hide(found: regex.Match[str]) -> str:
        return mask(whole.restore(found[0]))

    def hide_name(found: regex.Match[str]) -> str:
        if not _SENTENCE_START.match(found.string, found.start()):
            return hide(found)
        first, space, rest = found[0].partition(" ")
        key = straighten(first).lower()
        if first[1:2].isupper() or lexicon.may_be_name(key):
            return hide(found)
        if not rest:
            return first
        if lexicon.opens_sentences(key):
            return first + space + _NAME.sub(hide, rest)
        return hide(found)

    text = _MASK.sub(lambda found: mask(found[0]), text)
    if glossary:
        text = regex.sub(r"(?i)(?<!\w)\L<terms>(?!\w)", hide, text, terms=glossary)
    for pattern in _SPANS:
        text = pattern.sub(hide, text)
    return Protected(_RUN.sub(hide, _NAME.sub(hide_name, text)), spans)
