"""A voice's marks: forms of address, interjections and tags, with the sentences that they suit."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import regex

from stylizer.models.classifier import probabilities
from stylizer.models.encoder import Encoder
from stylizer.paths import WEIGHTS
from stylizer.text import lexicon
from stylizer.text.layout import Sentence
from stylizer.text.protect import SYMBOL
from stylizer.text.rude import is_rude
from stylizer.text.words import CLASSES, words
from stylizer.voice.candidates import Candidate, Use, candidate_features, candidates
from stylizer.voice.mood import Mood

KINDS = "address", "any", "statement", "good", "bad", "question", "request", "never"
KNOWN_MARKS_FILE = "marks.json"

_LEAST_FIT = 0.55
_MOST_CANDIDATES = 400
_MOST_MARKS = 40
_EMOJI = regex.compile(rf"(?:[{SYMBOL}]+|(?<= )(?:[:;=]-?[)DP3]|[xX]D|\^_*\^))$")
_GLAD = regex.compile(r"[😀-😎🙂🤗🥰🤩🥳✨🎉🙌👍👏💪🔥🌟⭐❤💕💖💛]|[:;=xX^]")
_GLUM = regex.compile(r"[😐-😖😞-😱🙁🙄🥺💔💀]")


@dataclass(frozen=True)
class Mark:
    uses: tuple[Use, ...]
    kinds: dict[str, float]  # The probability of each of KINDS.
    weight: float  # How much of the voice it carries, from 0 to 1.

    @property
    def text(self) -> str:
        return self.uses[0].text

    @property
    def kind(self) -> str:
        return max(KINDS[:-1], key=lambda kind: self.kinds.get(kind, 0))

    def fit(self, sentence: Sentence, mood: Mood, side: str) -> float:
        """The chance that it suits the sentence, or 0 if that is too low to risk."""
        suitable = ["address", "any"]
        if sentence.is_question:
            suitable.append("question")
        elif sentence.is_request:
            suitable.append("request")
        else:
            suitable.append(mood)
            # `Mark my words` needs a claim to lean on, which `thanks` and `hello` are not.
            main = sentence.keys[0 if side == "before" else sentence.starts[-1] :]
            if len(main) > 2 and main[0] not in CLASSES["greeting"] | {"no"}:
                suitable.append("statement")
        fit = sum(self.kinds.get(kind, 0) for kind in suitable)
        cheers_bad_news = mood in ("wary", "bad") and self.kinds.get("good", 0) > 0.1
        return fit if fit >= _LEAST_FIT and not cheers_bad_news else 0


def mine_marks(lines: Sequence[str], encoder: Encoder) -> list[Mark]:
    """The most telling first."""
    least = 1 if len(lines) < 200 else 2
    found = [each for each in candidates(lines) if each.lines >= least and _is_safe(each)]
    found = sorted(found, key=lambda each: -each.lines)[:_MOST_CANDIDATES]
    marks = _emoji(lines)
    if found:
        features = candidate_features(found, encoder([each.phrase for each in found]))
        guesses = probabilities("marks", features, exclusive=True).tolist()
        for candidate, guess in zip(found, guesses, strict=True):
            known = _known_marks().get(candidate.phrase)
            kinds = {known: 1.0} if known else dict(zip(KINDS, guess, strict=True))
            if kinds.get("never", 0) <= 1 - _LEAST_FIT:
                marks.append(_mark(candidate, kinds))
    return sorted(marks, key=lambda mark: -mark.weight)[:_MOST_MARKS]


def _mark(candidate: Candidate, kinds: dict[str, float]) -> Mark:
    uses = [use for use, _ in candidate.uses.most_common(2)]
    if kinds.get("address", 0) > 0.5:
        leads = [use for use in uses if use.side == "before" and use.joint == ", "]
        uses = [Use(uses[0].text, "after", ", "), *leads]
    # `Well` and `oh` belong to everyone. Rare words and repetition make a mark this voice's own.
    rarity = min(1.0, sum(lexicon.surprisal(word) - 4 for word in words(candidate.phrase)) / 8)
    return Mark(tuple(uses), kinds, max(rarity, 0.1) * (1 - 0.4 / math.sqrt(candidate.lines)))


def _is_safe(candidate: Candidate) -> bool:
    """Names, numbers and rudeness stay out, whatever the classifier would say."""
    if is_rude(candidate.phrase) or regex.search(r"[\d$%&/+]", candidate.phrase):
        return False
    if candidate.places == {"end?"} and _known_marks().get(candidate.phrase) is None:
        return candidate.lines > 1 and not _holds_name(candidate)
    if candidate.phrase in _known_marks():
        return True
    if candidate.places == {"bare"} and (
        candidate.lines < 2 or lexicon.surprisal(candidate.phrase) < 12
    ):
        return False
    return not _holds_name(candidate)


def _holds_name(candidate: Candidate) -> bool:
    capital = any(regex.search(r"\b(?![IO]\b)\p{Lu}\p{Ll}", use.text) for use in candidate.uses)
    return capital or any(map(lexicon.is_name, words(candidate.phrase)))


def _emoji(lines: Sequence[str]) -> list[Mark]:
    counts = Counter(found[0] for line in lines if (found := _EMOJI.search(line)))
    marks = []
    for emoji, count in counts.most_common(6):
        glum = _GLUM.search(emoji)
        if count > 1 or glum or _GLAD.match(emoji):
            kinds = {"bad": 1.0} if glum else {"any": 0.8, "good": 0.2}
            marks.append(Mark((Use(emoji, "after", " ", "emoji"),), kinds, 0.6))
    return marks


@cache
def _known_marks() -> dict[str, str]:
    return json.loads((WEIGHTS / KNOWN_MARKS_FILE).read_bytes())
