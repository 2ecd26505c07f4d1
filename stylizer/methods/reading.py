"""The conditioned model, reading replies whole or in part."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stylizer.methods.conditioning import Conditioning
from stylizer.methods.fewguide import mix
from stylizer.methods.free import likeliest
from stylizer.models import Floats, prompt
from stylizer.models.critic import Verdict
from stylizer.models.language import Branch, LanguageModel, Prefix
from stylizer.models.latent import Heads

Routes = list[tuple[list[Branch], list[Branch]]]  # Of each reply: P_S2S's, and P_AE's or none.


class Root(NamedTuple):
    """Where a reply begins."""

    s2s: Branch
    ae: Branch | None  # The autoencoder's, if the two are mixed.
    mixture: float


class Reading(NamedTuple):
    log_prob: float
    tokens: int
    verdict: Verdict

    @property
    def relevance(self) -> float:
        return math.exp(self.log_prob / max(self.tokens, 1))


class Reader:
    """Holds the model's one tree, so a token is read once however many replies share it."""

    def __init__(
        self, model: LanguageModel, heads: Heads[Floats], persona: Prefix, task: str
    ) -> None:
        self.model, self._heads = model, heads
        self._shown: set[int] = set()  # The tokens of the draft and the guidance.
        self._stem, self._unread = model.start(persona), self._embed(task)
        self._signs: dict[Branch, Floats] = {}

    def roots(self, conditionings: Sequence[Conditioning], z_source: Floats) -> list[Root]:
        model, heads = self.model, self._heads
        if len(conditionings) > 1 and len(self._unread):
            self._stem, self._unread = model.fork(self._stem, self._unread), self._unread[:0]
        roots = []
        for z, guidance, _, mixture in conditionings:
            parts, ae = [self._unread], None
            if guidance:
                parts += [self._embed(prompt.guidance_text(guidance.text))]
                parts += [heads.ae_token(guidance.z)]
                if mixture:
                    ae = model.fork(None, np.vstack([parts[-1], self._embed(prompt.AE_CUE)]))
            parts += [heads.z_token(z, z_source), self._embed(prompt.CUE)]
            roots.append(Root(model.fork(self._stem, np.vstack(parts)), ae, mixture))
        return roots

    def read(self, replies: Sequence[tuple[Root, Sequence[int]]]) -> list[Reading]:
        routes = self._routes(replies)
        if new := [*{b: 0 for s2s, _ in routes for b in s2s[1:] if b not in self._signs}]:
            signs = self._heads.signs(np.stack([branch.state for branch in new]))
            self._signs.update(zip(new, signs, strict=True))
        chances = self._chances(replies, routes)
        readings = []
        for (root, ids), (s2s, ae) in zip(replies, routes, strict=True):
            log_probs = np.array([*map(chances.get, s2s[1:])], np.float32)
            if ae:
                log_probs = mix(
                    np.array([*map(chances.get, ae[1:])], np.float32), log_probs, root.mixture
                )
            signs = np.array([self._signs[branch] for branch in s2s[1:]]).reshape(-1, 4)
            readings.append(Reading(float(log_probs.sum()), len(ids), Verdict.of(signs)))
        return readings

    def next_tokens(self, replies: Sequence[tuple[Root, Sequence[int]]]) -> list[list[int]]:
        log_probs = (
            mix(ae[-1].next_token, s2s[-1].next_token, root.mixture) if ae else s2s[-1].next_token
            for (root, _), (s2s, ae) in zip(replies, self._routes(replies, True), strict=True)
        )
        return [*map(likeliest, log_probs)]

    def _chances(
        self, replies: Sequence[tuple[Root, Sequence[int]]], routes: Routes
    ) -> dict[Branch, float]:
        """The log-probability of each branch's own token."""
        steps = {
            branch: (parent.state, token)
            for (_, ids), both in zip(replies, routes, strict=True)
            for route in both
            for parent, branch, token in zip(route, route[1:], ids, strict=False)
        }
        if not steps:
            return {}
        states, tokens = zip(*steps.values(), strict=True)
        found = self.model.log_probs(np.stack(states), tokens, self._shown)
        return dict(zip(steps, found.tolist(), strict=True))

    def _routes(
        self, replies: Sequence[tuple[Root, Sequence[int]]], predicted: bool = False
    ) -> Routes:
        growth = [(start, ids) for root, ids in replies for start in (root.s2s, root.ae) if start]
        routes = iter(self.model.extend(growth, predicted=predicted))
        return [(next(routes), next(routes) if root.ae else []) for root, _ in replies]

    def _embed(self, text: str) -> Floats:
        self._shown.update(ids := self.model.ids(text))
        return self.model.embed(ids)
