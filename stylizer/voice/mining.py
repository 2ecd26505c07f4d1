"""Decides which stretches of a corpus are marks of its voice."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import regex

from stylizer.models.classifier import probabilities
from stylizer.models.encoder import Encoder
from stylizer.paths import WEIGHTS
from stylizer.text import lexicon
from stylizer.text.protect import SYMBOL
from stylizer.text.rude import is_rude
from stylizer.text.words import CLASSES, WORD, words
from stylizer.voice.candidates import Candidate, Use, candidate_features, candidates
from stylizer.voice.marks import KINDS, Mark, rarity

KNOWN_MARKS_FILE = "marks.json"


_MOST_CANDIDATES = 400
_FAINT = 0.2
_MOST_DOUBT = 0.6  # The critic has the last word.
_MOST_RISKY_DOUBT = 0.35
_MOST_MARKS = 40
SMALL_CORPUS = 200
_ASKING = "question", "request"
_TYPED_MARKS = {"lol", "omg", "haha", "tbh", "btw", "ngl", "fr", "lmao", "ugh", "yay", "yo", "dude"}
_OATH = regex.compile(r"(?:by (?:the|my|all)|(?:up)?on my) (?!end|time|way|morning|evening)")
_BIDDING = regex.compile(r"(?:and|then) \L<verbs> ", verbs=CLASSES["verb"])
_NAME = regex.compile(rf"(?<=[\p{{Ll}},] |\b(?:Mrs?|Ms|Dr)\. )(?=\p{{Lu}}\S*\p{{Ll}}){WORD}")
_FACE = (
    r"[:;=]-?[)(DP3]|[xX]D|<3|[\^>T;][_.w-]*[\^<T;]|[^\s\p{Latin}]*\((?!.*[A-Za-z\d]{2})[^()]+\)\S*"
)
_EMOJI = regex.compile(rf"(?:(?<= )(?:{_FACE})|[{SYMBOL}]+)$")
_GLAD = regex.compile(
    r"[😀-😎🙂🤗🥰🤩🥳✨🎉🙌👍👏💪🔥🌟⭐❤💕💖💛]|[:;=]-?[)DP3]|[xX]D|<3|.*[\^◕ᴗ▽≧✧♡ω‿]"
)
_GLUM = regex.compile(r"[😐-😖😞-😱🙁🙄🥺💔💀╥﹏]|[:;=]-?\(|[T;]_+[T;]")


def mine_marks(lines: Sequence[str], encoder: Encoder) -> list[Mark]:
    """The most telling first."""
    names = _names(lines)
    large = len(lines) > SMALL_CORPUS
    least = max(2, len(lines) // 1200) if large else 1
    found = [each for each in candidates(lines) if each.lines >= least and _is_safe(each, names)]
    found = sorted(found, key=lambda each: -each.lines)[:_MOST_CANDIDATES]
    text = "\n".join(lines).lower()
    labels = [(each, _label(each, text if large else None)) for each in found]
    marks = [_mark(each, {label: 1.0}) for each, label in labels if label and label != "never"]
    if unknown := [each for each, label in labels if not label]:
        marks += _guessed(unknown, encoder)
    marks = [mark for mark in marks if mark.weight > _FAINT]
    return sorted([*marks, *_emoji(lines)], key=lambda mark: -mark.weight)[:_MOST_MARKS]


def _guessed(unknown: list[Candidate], encoder: Encoder) -> Iterator[Mark]:
    features = candidate_features(unknown, encoder([each.phrase for each in unknown]))
    guesses = probabilities("marks", features, exclusive=True)
    for candidate, guess in zip(unknown, guesses, strict=True):
        guess[KINDS.index("never")] /= _odds(candidate)
        guess[KINDS.index("address")] *= not _leads_in(candidate)
        kinds = dict(zip(KINDS, (guess / guess.sum()).tolist(), strict=True))
        doubt = kinds.pop("never")
        # A strange word may be a name or a slur. It passes only if it is surely a noise.
        noise = kinds["any"] > 0.7 and kinds["address"] < 0.03
        if _BIDDING.match(candidate.phrase) and candidate.lines == 1:
            continue  # It would be an instruction of its own.
        if doubt < _MOST_DOUBT and (noise or not any(map(_is_strange, words(candidate.phrase)))):
            mark = _mark(candidate, {kind: share / (1 - doubt) for kind, share in kinds.items()})
            risky = mark.kind == "address" or candidate.places == {"middle"} or _tells(mark)
            if not risky or doubt < _MOST_RISKY_DOUBT:
                yield replace(mark, doubt=doubt)


def _tells(mark: Mark) -> bool:
    """Whether it is a clause about the speaker, which is more often news than manner."""
    return bool(regex.match(r"(?i)(?:i|we)\b\S* \S+ ", mark.text))


def _label(candidate: Candidate, book: str | None) -> str | None:
    """Its kind where that needs no classifier. `book` is the text of a large corpus."""
    known, phrase = _known_marks(), candidate.phrase
    label = known.get(phrase) or known.get(regex.sub(r"(.)\1{2,}", r"\1", phrase))
    if book:  # Among its thousands of stretches, the classifier's errors would outnumber finds.
        # A `partner` who is mostly spoken of, and now and then ends a clause, is not spoken to.
        spoken_of = label == "address" and (
            candidate.lines < 0.15 * book.count(phrase) or not candidate.places & {"end", "end?"}
        )
        return label if label and not spoken_of else "never"
    if label == "never" and candidate.lines > 2 and len(candidate.places) > 2:
        return None  # This speaker may have made a mark of an everyday word.
    leader = known.get(phrase.partition(" and ")[0])  # `Alas and alack` is as sad as `alas`.
    return label or (leader if leader in ("good", "bad") else None)


def _odds(candidate: Candidate) -> float:
    """How much likelier to be a mark than the classifier thinks, as it learnt mostly from books.

    Subject matter seldom stands apart in two of a few lines, is sworn by, or leads in to a colon.
    """
    oath = "start" in candidate.places and _OATH.match(candidate.phrase)
    return 6 ** min(candidate.lines - 1, 2) * (8 if oath or _leads_in(candidate) else 1.3)


def _leads_in(candidate: Candidate) -> bool:
    return all(use.side == "before" and use.joint in (": ", " – ") for use in candidate.uses)


def _mark(candidate: Candidate, kinds: dict[str, float]) -> Mark:
    uses = [use for use, _ in candidate.uses.most_common(3)]
    uses = [use for use in uses if candidate.uses[use] > candidate.uses[uses[0]] / 5]
    if kinds.get("address", 0) > 0.5:
        leads = [Use(uses[0].text, "before", ", ")] if "start" in candidate.places else []
        uses = [Use(uses[0].text, "after", ", "), *leads]
    return Mark(tuple(uses), kinds, rarity(candidate.phrase) * (1 - 0.4 / candidate.lines**0.5))


def _is_safe(candidate: Candidate, names: set[str]) -> bool:
    """Names, numbers and rudeness stay out, whatever the classifier would say."""
    phrase = candidate.phrase
    known = phrase in _known_marks()
    if is_rude(phrase) or regex.search(r"[\d$%&/+]", phrase):
        return False
    if candidate.places == {"end?"} and _known_marks().get(phrase) in ("statement", "request"):
        return False  # `Savvy?` would make a question of a statement.
    if candidate.places == {"bare lead"}:
        return _known_marks().get(phrase) == "statement"
    if candidate.places == {"bare tag"}:
        return known
    if candidate.places == {"bare"}:  # With no punctuation to set it off, only slang will do.
        repeated = candidate.lines > 1 and not lexicon.is_name(phrase) and phrase not in names
        leads = all(use.side == "before" for use in candidate.uses)
        if phrase in _TYPED_MARKS or (leads and _known_marks().get(phrase) in _ASKING):
            return True
        return (known or repeated) and not lexicon.is_ordinary(phrase) and len(phrase) > 2
    return known or not any(word in names or lexicon.is_name(word) for word in words(phrase))


def _is_strange(word: str) -> bool:
    """`Zzz`, `clip-clop` and `sugar-plumkin` are plainly coinages. `Tadhg` is not."""
    playful = regex.search(r"(.)\1\1|^(..).*-\2", word)
    return not playful and not any(map(lexicon.is_ordinary, word.split("-")))


def _names(lines: Sequence[str]) -> set[str]:
    """The words that have a capital inside a sentence, or after a title."""
    return {found.lower() for line in lines for found in _NAME.findall(line)}


def _emoji(lines: Sequence[str]) -> list[Mark]:
    counts = Counter(found[0] for line in lines if (found := _EMOJI.search(line)))
    marks = []
    for emoji, count in counts.most_common(6):
        glum = _GLUM.search(emoji)
        if (count > 1 or glum or _GLAD.match(emoji)) and len(emoji) < 12 and not is_rude(emoji):
            kinds = {"bad": 1.0} if glum else {"any": 0.8, "good": 0.2}
            marks.append(Mark((Use(emoji, "after", " ", "emoji"),), kinds, 0.6))
    return marks


@cache
def _known_marks() -> dict[str, str]:
    return json.loads((WEIGHTS / KNOWN_MARKS_FILE).read_bytes())
