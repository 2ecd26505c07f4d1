"""Cuts a sentence's offers down to the few that the model will weigh."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from stylizer.voice.offers import Arc, Edit, Setting
from stylizer.voice.scorecard import forecast

# For each place: how many the scorecard tries, and how many it keeps.
_TRIED = {"wording": 10, "mark": 10, "address": 3}
_KEPT = {"wording": 3, "mark": 2, "address": 1}
_VOICE = np.array([0.04, 0.16])  # What the log-odds of a touch, and of vividness, are worth.
_MOST_RISK = 0.5
_LEAST_WEIGHT = 0.02
_RISK = 2.0


def promise(edit: Edit) -> float:
    return edit.weight * edit.favour - _RISK * edit.risk


def shortlist(arcs: list[Arc], copies: list[Arc], setting: Setting) -> list[Arc]:
    """`copies` spell the plain sentence, one from each node. Chance keeps replies varied."""
    rng, parts = setting.rng, [copy.text for copy in copies]
    tried = _best(arcs, _TRIED, lambda edit: edit.weight * edit.favour * rng.uniform(0.5, 1))
    plain = "".join(parts)
    texts = ["".join([*parts[: arc.start], arc.text, *parts[arc.end :]]) for arc in tried]
    odds = forecast(plain, [plain, *texts], setting.profile)
    hazards = np.logaddexp(0, -odds[:, 0])
    weights, risks = (odds[1:, 1:] - odds[0, 1:]) @ _VOICE, hazards[1:] - hazards[0]
    judged = [
        arc._replace(edit=replace(arc.edit, weight=weight, risk=max(risk, 0)))
        for arc, weight, risk in zip(tried, weights.tolist(), risks.tolist(), strict=True)
        if arc.edit and weight > _LEAST_WEIGHT and risk < _MOST_RISK
    ]
    return _best(judged, _KEPT, lambda edit: promise(edit) + rng.uniform(0, 0.15))


def _best(arcs: Iterable[Arc], room: dict[str, int], merit: Callable[[Edit], float]) -> list[Arc]:
    places = defaultdict(list)
    for arc in arcs:
        assert arc.edit
        group = "wording" if arc.edit.kind == "stock" else arc.edit.kind
        places[arc.start, group].append((merit(arc.edit), arc))
    return [
        arc
        for (_, group), ranked in places.items()
        for _, arc in sorted(ranked, key=lambda each: -each[0])[: room[group]]
    ]
