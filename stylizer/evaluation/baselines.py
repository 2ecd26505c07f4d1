"""Systems that show what an automatic score is worth."""

import random
from collections.abc import Callable, Sequence

System = Callable[[str], str]


def baselines(examples: Sequence[str]) -> dict[str, System]:
    def example(draft: str) -> str:
        return random.Random(draft).choice(examples)

    def bolted_on(draft: str) -> str:
        return f"{' '.join(example(draft).split()[:3]).rstrip(',.!?;:')}, {draft}"

    return {"copy": str, "random example": example, "bolted on": bolted_on}
