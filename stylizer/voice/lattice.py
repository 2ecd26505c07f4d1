"""Every way to say a passage that is safe by construction, as a graph read from left to right."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from stylizer.text import lexicon
from stylizer.text.layout import Passage, Sentence
from stylizer.text.words import capitalise, words
from stylizer.voice.offers import Arc, Edit, Setting, offers

_MOST_FLOURISHES = 2


@dataclass(frozen=True)
class Path:
    """A way through the lattice so far."""

    text: str = ""
    edits: tuple[Edit, ...] = ()
    last: Edit | None = None  # The edit that it ends in, if it does.

    def allows(self, edit: Edit | None) -> bool:
        if edit is None:
            return True
        if edit.kind == "address" and any(each.kind == "address" for each in self.edits):
            return False
        added = set(words(edit.new)) - set(words(edit.old))
        said = {word for each in self.edits for word in words(each.new)}
        if any(lexicon.surprisal(word) > 6.5 for word in added & said):
            return False
        if not edit.is_flourish:
            return True
        crowded = self.last and self.last.is_flourish and edit.kind != "address"
        return not crowded and sum(each.is_flourish for each in self.edits) < _MOST_FLOURISHES

    def follow(self, arc: Arc) -> "Path":
        text = arc.text
        if not self.text or regex.search(r"(?<!\.\.)[.!?]$", self.text) and text[:1] == " ":
            text = " " + capitalise(text[1:])
        elif self.text.endswith(("—", "–")) and self.text[-2] != " " and self.last:
            text = text.lstrip()
        return Path(self.text + text, (*self.edits, arc.edit) if arc.edit else self.edits, arc.edit)


def build_lattice(passage: Passage, setting: Setting) -> list[list[Arc]]:
    """The arcs that leave each node. They all lead forward, and the last node has none."""
    nodes: list[list[Arc]] = []
    for index, sentence in enumerate(passage.sentences):
        sentence = _as_if_inside(sentence)
        base = len(nodes)
        nodes += [[] for _ in range(len(sentence.keys) + 2)]
        last = index == len(passage.sentences) - 1
        for arc in (*_copies(sentence), *offers(sentence, setting, last)):
            nodes[base + arc.start].append(arc._replace(start=base + arc.start, end=base + arc.end))
    return [*nodes, []]


def _as_if_inside(sentence: Sentence) -> Sentence:
    """Names are masked by now, so a first capital is the sentence's."""
    body = regex.sub(r"^(?!I\b|OK\b)\p{Lu}", lambda found: found[0].lower(), sentence.body)
    return Sentence(body, sentence.ending)


def _copies(sentence: Sentence) -> Iterator[Arc]:
    yield Arc(0, 1, "")
    for index in range(len(sentence.keys)):
        text = sentence.space_before(index) + sentence.source(index, index + 1)
        yield Arc(index + 1, index + 2, text)
    yield Arc(len(sentence.keys) + 1, len(sentence.keys) + 2, sentence.ending)


