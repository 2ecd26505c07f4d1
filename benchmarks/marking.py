"""Writes sheets of replies in training voices, and collects their marks to teach the critic."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

import click
from tqdm import tqdm

from stylizer import Settings, Stylizer
from stylizer.corpus.sources import read_lines
from stylizer.evaluation.sheets import shown_lines
from stylizer.models.encoder import Encoder
from stylizer.text.layout import passages
from stylizer.text.protect import protect
from stylizer.training.voices import Voice, read_voices
from stylizer.voice.lattice import Path as Way
from stylizer.voice.offers import Setting
from stylizer.voice.options import Options, sentences_of
from stylizer.voice.profile import Profile
from stylizer.voice.scorecard import forecast
from stylizer.voice.shortlist import promise

_STYLES = (
    *("shakespeare_spoken.txt.gz", "pirate_spoken.txt", "treasure_island_spoken.txt"),
    *("bot_witty.txt", "bot_caring.txt", "bot_friendly.txt", "bot_professional.txt"),
)
_BOLDNESS = 0.15, 0.2, 0.3, 0.4, 0.6, 0.9, 1.5, 3.0  # One random way through the lattice for each.
_HOPELESS = -0.5  # Log-odds of sense. A reply that is surely garbled teaches little.
_DRAFTS = 8
_CORPUS_SHARE = 0.2
_FREE_SHARE = 0.15


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=Path)
@click.option("--corpora", type=Path, required=True)
@click.option("--voices", "count", default=100, show_default=True)
@click.option("--search", is_flag=True, help="The model's own finalists, not random wordings.")
@click.option("--per-sheet", default=50, show_default=True, help="Voices.")
def write(folder: Path, corpora: Path, count: int, search: bool, per_sheet: int) -> None:
    """The folder's name seeds the choice of voices and drafts."""
    folder.mkdir(parents=True)
    rng, voices = random.Random(folder.name), read_voices(Path("data/voices/train"), corpora)
    clean = [pair.plain for voice in voices for pair in voice.pairs]
    hurried = read_lines(Path("data/drafts.txt"))
    stylizer, encoder = Stylizer(Settings(database=f"sqlite:///{folder}/db", threads=1)), Encoder(1)
    books = [*_books(corpora, rng, round(count * _CORPUS_SHARE))]
    chosen = rng.sample(books + rng.sample(voices, count - len(books)), count)
    number, page = 0, list[str]()
    for at, voice in enumerate(tqdm(chosen), 1):
        page += [f"# {voice.name}", *(f"> {line}" for line in shown_lines(voice.examples))]
        if search:
            stylizer.personas.add(f"v{at}", voice.examples)
        profile = stylizer.profile(f"v{at}") if search else Profile.mine(voice.examples, encoder)
        share = 0.15 if voice.pairs else 0.7
        for draft in (
            rng.choice(hurried if rng.random() < share else clean) for _ in range(_DRAFTS)
        ):
            found = (
                _finalists(stylizer, f"v{at}", draft, rng)
                if search
                else _random_ways(profile, draft, encoder, rng)
            )
            if texts := sorted(set(found) - {draft}):
                number += 1
                rng.shuffle(texts)
                page += [f"{number} = {draft}", *map("  {} {}".format, "abcdefghij", texts)]
        if at % per_sheet == 0 or at == count:
            sheet = folder / f"sheet-{(at - 1) // per_sheet + 1}.txt"
            sheet.write_text("\n".join([*page, ""]), "utf-8")
            page = []


@main.command()
@click.argument("folder", type=Path)
def collect(folder: Path) -> None:
    """Reads FOLDER/marks-*.txt, whose lines are like `17 a112 b101`, into data/labels/replies."""
    rows = [line.split() for file in folder.glob("marks-*.txt") for line in read_lines(file)]
    marks = {(row[0], mark[0]): mark[1:] for row in rows for mark in row[1:]}
    done, kept, number = {row[0] for row in rows if row}, [], ""
    for line in (line for file in sorted(folder.glob("sheet-*.txt")) for line in read_lines(file)):
        head, text = line.split(maxsplit=1)
        if head == "#":
            kept.append(line)
        elif head.isdigit():
            number = head
            kept += [text] * (number in done)
        elif (number, head) in marks:
            kept.append(f"{marks[number, head]} {text}")
    out = Path("data/labels/replies") / f"{folder.name}.txt"
    out.parent.mkdir(exist_ok=True)
    out.write_text("\n".join([*kept, ""]), "utf-8")


def _books(corpora: Path, rng: random.Random, count: int) -> Iterator[Voice]:
    index = [row.split("\t") for row in read_lines(corpora / "authors" / "index.tsv")[1:]]
    names = [f"authors/books/{row[0]}" for row in index if row[-1] == "no"]
    styles = [f"styles/{name}" for name in _STYLES]
    for name in (rng.sample(styles, min(count // 6, len(styles))) + rng.sample(names, count))[
        :count
    ]:
        yield Voice(name, read_lines(corpora / name))


def _finalists(stylizer: Stylizer, persona: str, text: str, rng: random.Random) -> list[str]:
    free = rng.random() < _FREE_SHARE
    found = stylizer.explain(
        text,
        persona,
        method=rng.choice(["fewguide", "stylefusion"]),
        strength=rng.uniform(0.7, 1),
        decoding="free" if free else "faithful",
    )
    if [passage.plain for passage in found.passages] != [text]:
        return []
    lawful = [c.text for c in found.passages[0].candidates if "critic" in (c.refused or "critic")]
    return lawful[:2] + rng.sample(lawful[2:], min(len(lawful[2:]), 6 if free else 3))


def _random_ways(profile: Profile, text: str, encoder: Encoder, rng: random.Random) -> list[str]:
    draft = protect(text)
    found = passages(draft)
    if [(passage.start, passage.end) for passage in found] != [(0, len(draft.text))]:
        return []
    vectors = encoder(sentences_of(draft, found[0]))
    options = Options.of(draft, found[0], vectors, Setting(profile, [], rng), 1)
    texts = []
    for boldness in _BOLDNESS:
        way, node = Way(), 0
        while arcs := [arc for arc in options.lattice[node] if way.allows(arc.edit)]:
            odds = [
                boldness * math.exp(promise(a.edit) - 1.3 * (not a.edit.old)) if a.edit else 1
                for a in arcs
            ]
            [arc] = rng.choices(arcs, odds)
            way, node = way.follow(arc), arc.end
        texts.append(draft.restore(options.say(way)))
    senses = forecast(text, texts, profile)[:, 0]
    return [each for each, sense in zip(texts, senses, strict=True) if sense > _HOPELESS]


if __name__ == "__main__":
    main()
