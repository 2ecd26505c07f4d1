"""Writes several ways to say each of a bot's responses."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, get_args

from stylizer.corpus.responses import templates
from stylizer.corpus.sources import Source
from stylizer.errors import StylizerError
from stylizer.guards.critic import DOUBTS_MEANING
from stylizer.store.personas import PersonaState
from stylizer.text.placeholders import keeps_placeholders
from stylizer.types import Choice, Method, Preparation, PreparedLine, Progress, StyleRequest

if TYPE_CHECKING:
    from stylizer.api import Stylizer

MOST_VARIATIONS = 20
_BREADTH = 2
_BOLDER = 0.2  # Added to the strength of every other search.
_LONGEST = 10_000


def prepare(
    stylizer: "Stylizer",
    persona: str,
    sources: Sequence[Source],
    count: int,
    progress: Callable[[Progress], None],
) -> Preparation:
    """Each template is stored as it is done, and one with lines in this voice is skipped."""
    if not 0 < count <= MOST_VARIATIONS:
        raise StylizerError(f"Ask for 1 to {MOST_VARIATIONS} variations.")
    state, known = stylizer.personas.state(persona), defaultdict(list)
    for line in stylizer.prepared.lines(persona):
        known[line.template].append(line)
    done = {template for template, own in known.items() if not all(x.old_voice for x in own)}
    found = [pair for source in sources for pair in templates(source)]
    if not found:
        raise StylizerError("These files hold no responses with text.")
    withdrawn = stylizer.prepared.withdraw_others(persona, found)
    responses = {template: response for response, template in reversed(found)}
    wanted = [each for each in dict.fromkeys(template for _, template in found) if each not in done]
    written, plain = 0, []
    for at, template in enumerate(wanted):
        progress(Progress(stage="Preparing", done=at, total=len(wanted)))
        new = _suggest(stylizer, state, responses[template], template, known[template], count)
        written += new
        plain += [responses[template]] * (not new)
    return Preparation(templates=len(responses), written=written, withdrawn=withdrawn, plain=plain)


def prepare_more(stylizer: "Stylizer", persona: str, line: int, count: int) -> list[PreparedLine]:
    """Writes more for the template of a prepared line, and gives all that it has."""
    lines = stylizer.prepared.lines(persona)
    if not (own := next((each for each in lines if each.id == line), None)):
        raise StylizerError(f"{persona!r} has no prepared line {line}.")
    known = [each for each in lines if each.template == own.template]
    _suggest(stylizer, stylizer.personas.state(persona), own.response, own.template, known, count)
    return [each for each in stylizer.prepared.lines(persona) if each.template == own.template]


def _suggest(
    stylizer: "Stylizer",
    state: PersonaState,
    response: str,
    template: str,
    known: list[PreparedLine],
    count: int,
) -> int:
    """Adds up to `count` lines that the template has not had, and says how many."""
    if len(template) > _LONGEST:
        return 0
    found = dict(_variations(stylizer, state, template, [line.text for line in known], count))
    stylizer.prepared.suggest(state.name, state.voice, response, template, found)
    return len(found)


def _variations(
    stylizer: "Stylizer", state: PersonaState, template: str, known: list[str], count: int
) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is bold. Every search is told to avoid the marks of the last ones."""
    said, methods = [template, *known], get_args(Method)
    for search in range(count):
        bold = search == count - 1 > 0
        request = StyleRequest(method=methods[search % 2], decoding="free" if bold else "faithful")
        job = replace(stylizer.turns.job(request, state), recent=said[1:][-4:], breadth=_BREADTH)
        job = replace(job, strength=min(1, job.strength + _BOLDER * (search % 2 or bold)))
        outcome = stylizer.turns.restyled(template, job)
        for free in (True, False)[not bold :]:
            fresh = (x for x in outcome.wordings(template, partial(_usable, free)) if x not in said)
            if text := next((x for x in fresh if keeps_placeholders(template, x)), None):
                said.append(text)
                yield text, free
                break


def _usable(free: bool, passage: Choice) -> list[str]:
    """A person will read a free one, so its meaning may be in doubt. It must have voice to pay."""
    candidates = passage.candidates
    safe = [each for each in candidates if not each.free and not each.refused]
    least = min((each.voice for each in safe), default=0)
    bold = (
        x for x in candidates if x.free and x.refused in (None, DOUBTS_MEANING) and x.voice >= least
    )
    return [each.text for each in (bold if free else safe)]
