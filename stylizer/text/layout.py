"""Finds the prose in a protected text. Lists, tables, headings and line breaks stay as they are."""

from dataclasses import dataclass
from functools import cached_property

import regex

from stylizer.text.protect import BLOCK_TAG, Protected
from stylizer.text.words import CLASSES, FUNCTION_WORDS, Token, is_edge, is_mask, tokens, words

_LINE = regex.compile(rf"{BLOCK_TAG}|(?P<line>(?:(?!{BLOCK_TAG})[^\r\n])+)")
_STRUCTURE = regex.compile(
    r"\s*(?:[-*+•–>]|#+|[(\[]?(?:\d+|\p{L})[.)\]])\s"  # Lists, quotations and headings.
    r"| {4}|\t|.*\|"  # Code and tables.
    r"|[^:.!?]{1,30}: [^.!?]*$"  # Label: value
)
# A full stop before a small letter is an abbreviation's, unless the sentence began with one too.
_SENTENCE = regex.compile(
    r"(?=\p{Ll})\S.*?(?:(?<=[.!?])(?<!\.\.)(?=\s)|(?=\s*+$))"
    r"|\S.*?(?:(?<=[.!?])(?<!\.\.|\b(?:approx|vs|incl)\.)(?=\s++\P{Ll})|(?=\s*+$))"
)
_CONTINUED = regex.compile(r"(?r)[\p{L},:] *\r?\n\s*$")
_ENDING = regex.compile(r"(?r)[.!?…:]*$")
_PASSAGE_TOKENS = 40
_SENTENCE_TOKENS = 90


@dataclass(frozen=True)
class Sentence:
    body: str
    ending: str  # Its final punctuation, if any.

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens(self.body)

    @cached_property
    def keys(self) -> list[str]:
        return [token.key for token in self.tokens]

    @property
    def is_question(self) -> bool:
        return "?" in self.ending

    @cached_property
    def is_worded_as_question(self) -> bool:
        """Unlike `You want two?` and `That's two, correct?`."""
        first = self.key(self.main)
        return first in CLASSES["wh"] | CLASSES["prep"] or (
            first in CLASSES["aux"] and "'" not in first
        )

    @cached_property
    def is_request(self) -> bool:
        first, second = self.key(self.main), self.key(self.main + 1)
        if self.is_question or second in CLASSES["aux"] - {"be", "do", "have"}:
            return False
        third = self.key(self.main + 2)
        inflected = third.endswith("ed") or (third[-1:] == "s" and third[:-1] in CLASSES["verb"])
        if is_mask(second) and (third in CLASSES["aux"] or inflected):
            return False  # `Order 12 has shipped`
        if first in CLASSES["bids"] or first in CLASSES["verb"]:
            return True
        opens_a_claim = first in FUNCTION_WORDS or first in CLASSES["adverb"] or is_mask(first)
        return not opens_a_claim and second in CLASSES["det"] and not first.endswith(("ing", "ly"))

    @cached_property
    def is_claim(self) -> bool:
        """Whether it states something, as a greeting, a wish or a fragment does not."""
        main = self.keys[self.main :]
        social = main[0] in CLASSES["interjection"] or main[0] in CLASSES["wh"]
        label = ":" in main[:3] or main[0] == "to"
        return len(main) > 2 and not (social or label or self.is_question or self.is_request)

    @cached_property
    def main(self) -> int:
        """Where it goes on after any openings such as `Yes,` or `Sorry,`."""
        at = 0
        for start in self.starts[1:]:
            if self.keys[at] not in CLASSES["interjection"]:
                break
            at = start
        return at

    def key(self, index: int) -> str:
        """The token at `index`, or an empty key beyond the sentence's edge."""
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def source(self, start: int, end: int) -> str:
        """The text of a range of tokens."""
        return self.body[self.tokens[start].start : self.tokens[end - 1].end]

    def space_before(self, index: int) -> str:
        return self.body[self.tokens[index - 1].end : self.tokens[index].start] if index else " "

    @cached_property
    def starts(self) -> list[int]:
        """Where its main clause may begin: at 0, or after openings such as `Yes, of course,`."""
        found = [0]
        for index, key in enumerate(self.keys):
            if index - found[-1] > 2 or key in CLASSES["conjunction"] - {"so"}:
                break
            if key == "," and not is_edge(self.key(index + 1)):
                found.append(index + 1)
        return found


@dataclass(frozen=True)
class Passage:
    """Neighbouring sentences that are restyled together, and where they lie in the text."""

    start: int
    end: int
    sentences: tuple[Sentence, ...]


def passages(draft: Protected) -> list[Passage]:
    found: list[Passage] = []
    for line in _LINE.finditer(draft.text):
        if not line["line"] or _STRUCTURE.match(draft.restore(line[0])):
            continue
        if line[0].lstrip()[:1].islower() and _CONTINUED.match(draft.text, 0, line.start()):
            continue  # The rest of a wrapped sentence, or a value on a line of its own.
        for match in _SENTENCE.finditer(draft.text, *line.span()):
            sentence = _sentence(match[0])
            if not words(sentence.body) or len(sentence.tokens) > _SENTENCE_TOKENS:
                continue
            if not sentence.ending and _is_cut_short(draft.text, match):
                continue
            last = found[-1] if found else None
            if last and draft.text[last.end : match.start()] == " " and _has_room(last, sentence):
                found[-1] = Passage(last.start, match.end(), (*last.sentences, sentence))
            else:
                found.append(Passage(match.start(), match.end(), (sentence,)))
    return found


def _sentence(text: str) -> Sentence:
    body = _ENDING.sub("", text, count=1).rstrip()
    return Sentence(body, text[len(body) :])


def _is_cut_short(text: str, sentence: regex.Match[str]) -> bool:
    """Of a sentence with no ending: is it wrapped, or a line of an address or a signature?"""
    before, after = text[sentence.start() - 1 : sentence.start()], text[sentence.end() :][:4]
    return "\n" in after or (before == "\n" and len(sentence[0].split()) < 6)


def _has_room(passage: Passage, sentence: Sentence) -> bool:
    return sum(len(each.tokens) for each in (*passage.sentences, sentence)) <= _PASSAGE_TOKENS
