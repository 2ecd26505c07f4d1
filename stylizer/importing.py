"""From files to a live persona, with a report of what was made of them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from stylizer.corpus.reader import read_corpus
from stylizer.corpus.sources import Input, Upload
from stylizer.errors import StylizerError, UnavailableError
from stylizer.store.chunks import digest_of
from stylizer.text import lexicon
from stylizer.text.sample import sampled
from stylizer.text.words import words
from stylizer.types import ImportOptions, ImportReport, Progress, StyleRequest

if TYPE_CHECKING:
    from stylizer.api import Stylizer
    from stylizer.voice.profile import Profile

_DRAFTS = (
    "Hello! How can I help you today?",
    "Your order {order_id} is ready.",
    "Sorry, I could not find that booking. Can you check the number?",
)
_FEWEST_LINES = 5
_COINAGES = 3  # Unknown words that count against no corpus, however short.
_LEAST_ENGLISH = 0.75  # Of the words. Broad dialect has more, and other languages far less.


def import_persona(
    stylizer: "Stylizer",
    name: str,
    files: Sequence[Input],
    options: ImportOptions,
    new: bool,
    progress: Callable[[Progress], None],
) -> ImportReport:
    if not files:
        raise StylizerError("Give a file of examples.")
    stylizer.personas.check(name, new=new)
    corpus = read_corpus(files, options, progress)
    progress(Progress(stage="Finding the voice"))
    sample, profile, learnt, warnings = sampled(corpus.lines), None, None, []
    try:
        profile = stylizer.engine.mine(sample)
    except UnavailableError as error:
        warnings.append(f"The examples are stored, but their voice cannot be shown. {error}")
    else:
        from stylizer.voice.packing import pack

        learnt = pack(profile, digest_of(corpus.lines))

    progress(Progress(stage="Storing"))
    names = (PurePath(each.name if isinstance(each, Upload) else each).name for each in files)
    note = f"{'added' if new else 'replaced'} from {', '.join(names)}"
    info = stylizer.personas.put(
        name, corpus.lines, note, new=new, portable=corpus.portable, learnt=learnt
    )

    progress(Progress(stage="Trying the voice"))
    state, samples = stylizer.personas.state(name), list[tuple[str, str]]()
    for draft in _DRAFTS if profile else ():
        job = stylizer.turns.job(StyleRequest(recent=[said for _, said in samples]), state)
        samples.append((draft, stylizer.turns.restyled(draft, job).text))
    warnings += _doubts(sample, profile)
    if old := sum(line.is_waiting for lines in state.decided.values() for line in lines):
        warnings.append(
            f"{old:,} approved lines are of the old voice. They are kept, but are served only "
            "under approved_only until `stylizer review` confirms them or a rollback restores them."
        )
    return ImportReport(
        persona=info,
        read_as=corpus.kinds,
        dropped=corpus.dropped,
        unused=corpus.unused,
        voice=profile.described(state.overrides.off) if profile else None,
        samples=samples,
        warnings=warnings,
    )


def _doubts(sample: list[str], profile: "Profile | None") -> Iterator[str]:
    found = [word for line in sample for word in words(line) if not lexicon.is_name(word)]
    if sum(map(lexicon.is_english_word, found)) + _COINAGES < _LEAST_ENGLISH * len(found):
        yield "These examples do not look like English, the only language that Stylizer restyles."
    elif len(sample) < _FEWEST_LINES:
        yield f"{len(sample)} different lines are too little to show a voice; give 8 or more."
    elif profile and profile.is_faint:
        yield (
            "These examples have too little voice: no spelling, form of address or turn of phrase "
            "sets them apart, so replies will stay close to the bot's own words."
        )
