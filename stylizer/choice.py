"""Guards and ranks a passage's finalists."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from stylizer.guards.critic import doubt
from stylizer.guards.faithful import objection
from stylizer.methods.conditioning import Scores, StyleMethod
from stylizer.methods.reading import Reading
from stylizer.methods.worth import Appraisal, worth
from stylizer.persona import Persona
from stylizer.text.protect import Protected
from stylizer.text.words import changes, says
from stylizer.types import Candidate, Choice
from stylizer.voice.offers import Edit
from stylizer.voice.scorecard import forecast

_CLOSE = 0.08  # The method ranks the finalists that are this near the best in worth.


class Finalist(NamedTuple):
    text: str  # Masked.
    reading: Reading
    edits: Sequence[Edit] | None  # None if it was decoded freely.
    objected: str | None = None


def choose(
    draft: Protected,
    plain: str,
    finalists: Sequence[Finalist],
    persona: Persona,
    method: StyleMethod,
    strength: float,
) -> Choice:
    """`plain` is masked, and empty for a direct answer. It goes out if no finalist passes."""
    original = draft.restore(plain)
    finalists = [*{each.text: each for each in reversed(finalists) if each.text != plain}.values()]
    if not finalists:
        return unchanged(original, "no safe wording suits this voice")
    texts = [draft.readable(each.text) for each in finalists]
    scorecards = forecast(draft.readable(plain), texts, persona.profile)

    judged = []
    for (text, reading, edits, objected), scorecard in zip(finalists, scorecards, strict=True):
        found, said = Appraisal.of(reading, scorecard), draft.restore(text)
        changed = [(draft.restore(old), draft.restore(new)) for old, new in changes(plain, text)]
        refused = objected or objection(plain, text, edits or ())
        if edits is None and any(says(said, x) > says(original, x) for x in persona.profile.off):
            refused = "it says what is switched off"
        value = reading.relevance
        if plain:  # The critic has only learnt to compare a reply with its draft.
            refused = refused or doubt(found, free=edits is None)
            value = worth(found, edits or (), strength)
        scores = Scores(value, reading.relevance, found.voice, partial(_ngram_score, persona, said))
        marks = {"meaning": found.meaning, "sense": found.sense, "voice": found.voice}
        candidate = Candidate(
            text=said,
            edits=changed,
            score=method.rank(scores),
            refused=refused,
            free=edits is None,
            **marks,
        )
        judged.append((value, candidate))

    bar = max((value for value, each in judged if not each.refused), default=0) - _CLOSE
    judged.sort(key=lambda pair: (bool(pair[1].refused), -min(pair[0], bar), -pair[1].score))
    ranked = [candidate for _, candidate in judged]
    reason = ranked[0].refused
    return Choice(
        plain=original,
        text=original if reason else ranked[0].text,
        reason=reason,
        candidates=ranked,
    )


def _ngram_score(persona: Persona, text: str) -> float:
    return persona.ngrams(text)


def unchanged(text: str, reason: str) -> Choice:
    return Choice(plain=text, text=text, reason=reason)
