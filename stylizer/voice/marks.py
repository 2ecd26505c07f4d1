"""A voice's marks: forms of address, interjections and tags, with the sentences that they suit."""

from dataclasses import dataclass

from stylizer.text import lexicon
from stylizer.text.layout import Sentence
from stylizer.text.words import words
from stylizer.voice.candidates import Use
from stylizer.voice.mood import Mood

KINDS = "address", "any", "statement", "good", "bad", "question", "request", "never"
_LEAST_FIT = 0.55
_LEAST_FIT_ALONE = 0.8
_MAY_BE_ADDRESS = 0.25


@dataclass(frozen=True)
class Mark:
    uses: tuple[Use, ...]
    kinds: dict[str, float]  # The probability of each of KINDS.
    weight: float  # How much of the voice it carries, from 0 to 1.
    doubt: float = 0  # The chance that it is no mark at all, which `kinds` leaves out.

    @property
    def text(self) -> str:
        return self.uses[0].text

    @property
    def kind(self) -> str:
        if self.kinds.get("address", 0) > _MAY_BE_ADDRESS:
            return "address"
        return max(KINDS[:-1], key=lambda kind: self.kinds.get(kind, 0))

    def fit(self, sentence: Sentence, mood: Mood) -> float:
        """The chance that it suits the sentence, or 0 if that is too low to risk."""
        suitable = ["address", "any"]
        if sentence.is_question:
            suitable += ["question"] if sentence.is_worded_as_question else []
        elif sentence.is_request:
            suitable.append("request")
        elif sentence.is_claim:
            regretted = mood == "bad" and sentence.main  # `Sorry,` has said it.
            suitable += ["statement"] if regretted else ["statement", mood]
        fit = sum(self.kinds.get(kind, 0) for kind in suitable)
        cheers_bad_news = mood in ("wary", "bad") and self.kinds.get("good", 0) > 0.1
        # A sentence of its own says more than a tag does, so it must fit more surely.
        least = _LEAST_FIT_ALONE if self.uses[0].ending in (".", "!", "?") else _LEAST_FIT
        return fit if fit >= least and not cheers_bad_news else 0


def rarity(text: str) -> float:
    """From 0.1 to 1. `Well` and `oh` belong to everyone, and show no voice."""
    return min(1.0, max(0.1, lexicon.oddness(words(text)) / 8))
