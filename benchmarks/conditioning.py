"""Whether guidance and z help the model itself: the log-probability of held-out voiced replies."""

from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.systems import VARIANTS, pipeline
from stylizer.pipeline import Job
from stylizer.training.voices import read_voices

_STRENGTH = 0.7
_COMPARED = (
    ("fewguide", "random-guidance"),
    ("stylefusion", "no-radius"),
    ("stylefusion", "random-direction"),
)


def main() -> None:
    """Half of a voice's replies join its examples, so that retrieval has a choice."""
    found: dict[str, list[float]] = {name: [] for pair in _COMPARED for name in pair}
    for voice in read_voices(Path("data/voices/development.txt")):
        persona = pipeline().learn(voice.examples + [pair.voiced for pair in voice.pairs[::2]])
        job = Job(persona, strength=_STRENGTH, **VARIANTS["fewguide"])
        for name, own in found.items():
            varied = replace(job, **VARIANTS[name])
            own += [pipeline().read(p.plain, p.voiced, varied).log_prob for p in voice.pairs[1::2]]
    for usual, changed in _COMPARED:
        gains = [a - b for a, b in zip(found[usual], found[changed], strict=True)]
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(f"{usual} over {changed}: {fmean(gains):+.2f} ± {margin:.2f} nats, n = {len(gains)}")


if __name__ == "__main__":
    main()
