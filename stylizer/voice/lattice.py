"""Every way to say a passage that is safe by construction, as a graph read from left to right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from stylizer.text import lexicon
from stylizer.text.layout import Passage, Sentence
from stylizer.text.words import MASK, capitalise, words
from stylizer.voice.mood import Mood
from stylizer.voice.offers import Arc, Edit, Setting, offers
from stylizer.voice.shortlist import shortlist

_ENDED = regex.compile(r"(?<!\.\.)[.!?]$")
_ASIDES = 2  # In a passage. More read as padding.


@dataclass(frozen=True)
class Path:
    """A way through the lattice so far."""

    text: str = ""
    edits: tuple[Edit, ...] = ()
    last: Edit | None = None  # The edit that it ends in, punctuation aside.

    def allows(self, edit: Edit | None) -> bool:
        if edit is None:
            return True
        if self.last and _crowds(self.last, edit):
            return False
        if edit.kind == "address" and (
            _ENDED.search(self.text) or any(each.kind == "address" for each in self.edits)
        ):
            return False
        said = {word for each in self.edits for word in words(each.new)}
        if any(lexicon.surprisal(word) > 6.5 for word in edit.added & said):
            return False
        if edit.kind == "address" or not edit.is_flourish:
            return True
        return sum(each.is_flourish and each.kind != "address" for each in self.edits) < _ASIDES

    def follow(self, arc: Arc) -> "Path":
        text = arc.text
        if arc.opens and text and (not self.text or _ENDED.search(self.text)):
            text = " " + capitalise(text[1:])
        elif self.text.endswith(("—", "–")) and self.text[-2] != " " and self.last:
            text = text.lstrip()
        if arc.edit:
            return Path(self.text + text, (*self.edits, arc.edit), arc.edit)
        return Path(
            self.text + text, self.edits, None if regex.search(rf"\w|{MASK}", text) else self.last
        )


def _crowds(first: Edit, second: Edit) -> bool:
    """Whether two edits would jar side by side, as in `matey, okay, so` or `no worries, tbh`."""
    if {first.kind, second.kind} == {"mark", "stock"}:
        return True
    wordy = first.kind == "mark" and len(words(second.new)) > len(words(second.old)) + 1
    return wordy or (first.is_flourish and first.kind != "stock" and second.is_flourish)


def build_lattice(passage: Passage, moods: Sequence[Mood], setting: Setting) -> list[list[Arc]]:
    """The arcs that leave each node, a copy first. All lead forward; the last node has none."""
    nodes: list[list[Arc]] = []
    said = frozenset(key for sentence in passage.sentences for key in sentence.keys)
    setting = replace(setting, said=said)
    for index, sentence in enumerate(passage.sentences):
        sentence = _as_if_inside(sentence)
        base = len(nodes)
        nodes += [[] for _ in range(len(sentence.keys) + 2)]
        last = index == len(passage.sentences) - 1
        copies = [*_copies(sentence)]
        for arc in copies + shortlist(
            offers(sentence, moods[index], setting, last), copies, setting
        ):
            start, end = base + arc.start, base + arc.end
            nodes[start].append(arc._replace(start=start, end=end, opens=arc.start <= 1))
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


def path_with(lattice: list[list[Arc]], edits: Sequence[Edit]) -> Path:
    """The way that makes these edits, which are the lattice's own, and copies the rest."""
    path, node, wanted = Path(), 0, {*map(id, edits)}
    while arcs := lattice[node]:
        arc = next((arc for arc in arcs if id(arc.edit) in wanted), arcs[0])
        path, node = path.follow(arc), arc.end
    return path
