"""How each generative system answers: sample latents, decode greedily, rank by Eq. 15."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from stylizer.errors import StylizerError
from stylizer.gru.network import Network
from stylizer.gru.run import Run
from stylizer.gru.vocabulary import END, PAD, TURN, UNKNOWN, padded
from stylizer.methods.conditioning import at_radius
from stylizer.methods.fewguide import mix
from stylizer.methods.free import CHOICES, decode_freely
from stylizer.methods.stylefusion import score

STYLED = "mtask", "spacefusion", "stylefusion"
GUIDED = "fewguide", "fewguide_unweighted", "corrupted", "corrupted_unweighted"
SYSTEMS = "s2s", "s2s_lm", *STYLED, *GUIDED
_EVEN = 0.5  # FewGuide's rho, S2S+LM's weight of the language model, and Eq. 15's lambda.
_ROWS = {"cpu": 2000, "cuda": 20_000}  # Decoded at a time.


class Voice(NamedTuple):
    """One decoder's part in a reply: its network, and its state for every row."""

    network: Network
    states: Tensor

    def step(self, rows: Tensor, tokens: Tensor) -> Tensor:
        self.states[:, rows] = state = self.network.step(self.states[:, rows], tokens)
        return state[-1]


class System:
    """`name` is a system's, then a corpus's, such as `fewguide-holmes.few`."""

    def __init__(self, run: Run, name: str) -> None:
        kind, _, corpus = name.partition("-")
        if kind not in SYSTEMS or not corpus:
            raise StylizerError(f"{name!r} is not SYSTEM-STYLE; systems: {', '.join(SYSTEMS)}.")
        self._run, self._guides = run, None
        self.network = run.network(name if kind in STYLED else kind.removesuffix("_lm"))
        self._language = run.network(f"lm-{corpus}") if kind == "s2s_lm" else None
        self._scorer = run.scorer(corpus)
        if kind in GUIDED:
            self._guides = Guides(run, self.network, run.sentences(corpus))

    @torch.no_grad()
    def answer(self, conversations: Sequence[Sequence[str]], radius: float) -> list[str]:
        """The best of the recipe's candidates for each, sampled at StyleFusion's rho."""
        count = self._run.recipe.candidates if radius else 1
        size = max(1, _ROWS[self.network.device.type] // count)
        torch.manual_seed(self._run.recipe.seed)
        return [
            reply
            for at in range(0, len(conversations), size)
            for reply in self._best(conversations[at : at + size], radius, count)
        ]

    @torch.no_grad()
    def toward(self, context: str, sentence: str, radii: Sequence[float]) -> list[str]:
        """The reply at each radius on the way to z_AE of `sentence`."""
        z_x = self.network.z_s2s(self._run.contexts([[context]]))
        z_s = self.network.z_ae(self._run.texts([sentence]))
        z = torch.cat([at_radius(z_x, z_s - z_x, radius) for radius in radii])
        return [*map(self._run.vocabulary.text, self._decode(z, None))]

    def _best(self, conversations: Sequence[Sequence[str]], radius: float, count: int) -> list[str]:
        z_x = self.network.z_s2s(self._run.contexts(conversations))
        z = z_x.repeat_interleave(count, 0)
        z = at_radius(z, torch.randn_like(z), radius)
        z_s = self._guides.nearest([turns[-1] for turns in conversations]) if self._guides else None
        decoded = self._decode(z, None if z_s is None else z_s.repeat_interleave(count, 0))

        unique = [
            *dict.fromkeys((row // count, tuple(ids[:-1])) for row, ids in enumerate(decoded))
        ]
        owners = torch.tensor([owner for owner, _ in unique])
        texts = padded([ids for _, ids in unique], self._run.recipe.reply_tokens)
        relevance = torch.cat(
            [
                self.network.losses(z_x[own], part)
                if z_s is None
                else self.network.losses(z_s[own], part, z_x[own])
                for own, part in zip(owners.split(2000), texts.split(2000), strict=True)
            ]
        )
        said = [self._run.vocabulary.text(ids) for _, ids in unique]
        different = {text: at for at, text in enumerate(dict.fromkeys(said))}
        neural, ngram = (p[[different[text] for text in said]] for p in self._scorer([*different]))
        scores = score((-relevance).exp().cpu().numpy(), neural, ngram, _EVEN)
        best = {int(owners[at]): said[at] for at in np.argsort(scores)}
        return [best[owner] for owner in range(len(conversations))]

    def _decode(self, z: Tensor, z_guidance: Tensor | None) -> list[list[int]]:
        log_probs = self._model(z, z_guidance)

        def next_tokens(going: Sequence[tuple[int, Sequence[int]]]) -> list[list[int]]:
            last = [(row, said[-1] if said else END) for row, said in going]
            scores = log_probs(*torch.tensor(last, device=z.device).T)
            scores[:, [PAD, UNKNOWN, TURN, *([] if going[0][1] else [END])]] = -torch.inf
            return scores.topk(CHOICES).indices.tolist()

        most = self._run.recipe.reply_tokens + 1
        return decode_freely(next_tokens, range(len(z)), lambda said: said[-1] == END, most)

    def _model(self, z: Tensor, z_guidance: Tensor | None) -> Callable[[Tensor, Tensor], Tensor]:
        """From rows and their last tokens to the log-probabilities of their next."""
        network, language = self.network, self._language
        own = Voice(network, network.start(z if z_guidance is None else z_guidance))
        other = language and Voice(language, language.start(torch.zeros_like(z)))

        def log_probs(rows: Tensor, tokens: Tensor) -> Tensor:
            states = own.step(rows, tokens)
            first = network.logits(states)
            if z_guidance is not None:
                second = network.logits(states, network.guided_context(z[rows]))
            elif other:
                second = other.network.logits(other.step(rows, tokens))
            else:
                return first
            return mix(first.log_softmax(-1), second.log_softmax(-1), _EVEN, torch)

        return log_probs


class Guides:
    """Style examples, searched in the space of FewGuide's autoencoder M."""

    @torch.no_grad()
    def __init__(self, run: Run, network: Network, examples: Sequence[str]) -> None:
        self._run, self._searcher = run, run.network("autoencoder")
        batches = run.texts(examples).split(2000)
        self._keys = torch.cat([*map(self._searcher.z_ae, batches)])
        self._latents = torch.cat([*map(network.z_ae, batches)])

    def nearest(self, contexts: Sequence[str]) -> Tensor:
        """The generator's z_AE of the example nearest to each."""
        queries = self._searcher.z_ae(self._run.texts(contexts))
        return self._latents[torch.cdist(queries, self._keys).argmin(1)]
