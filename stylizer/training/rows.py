"""Turns a voice's pairs into the rows of one training step."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from stylizer.models import prompt
from stylizer.models.encoder import Encoder
from stylizer.models.latent import Heads
from stylizer.training import losses
from stylizer.training.losses import Term
from stylizer.training.network import Piece, Row
from stylizer.training.recipe import Recipe
from stylizer.training.voices import Voice

_RECONSTRUCTION_WEIGHT = 0.3  # At 1, this far harder task would take over the adapter.
_PLAIN_FROM = 0.1  # Below this weight, Eq. 11's plain term is not worth its tokens.


@dataclass
class EncodedVoice:
    """A voice, with the frozen encoder's vector for each text when it is first needed."""

    voice: Voice
    encoder: Encoder

    @cached_property
    def lines(self) -> list[str]:
        """The voiced replies, then the example lines."""
        return [pair.voiced for pair in self.voice.pairs] + self.voice.examples

    @cached_property
    def styled(self) -> Tensor:
        return self.vectors(self.lines)

    @cached_property
    def plain(self) -> Tensor:
        return self.vectors([pair.plain for pair in self.voice.pairs])

    def vectors(self, texts: Sequence[str]) -> Tensor:
        return torch.from_numpy(self.encoder(texts))

    def persona(self, rng: random.Random) -> list[Piece]:
        return [prompt.persona_text(rng.sample(self.voice.examples, len(self.voice.examples)))]


@dataclass
class Rows:
    """Lays the papers' terms out as the model reads them."""

    heads: Heads[Tensor]
    recipe: Recipe
    counts: Counter[str]  # Of the words in the training text.

    def decoded(
        self, task: str, term: Term, z_source: Tensor, guide: tuple[str, Tensor] | None = None
    ) -> Row:
        pieces: list[Piece] = [task]
        if guide:
            pieces += [prompt.guidance_text(guide[0]), self.heads.ae_token(guide[1])]
        return Row([*pieces, self.heads.z_token(term.z, z_source), prompt.CUE], term.targets)

    def reconstructed(self, z: Tensor, line: str, rng: random.Random) -> Row:
        masked = " ".join(losses.mask_rare(line.split(), self.counts, rng))
        term = losses.reconstruction(z, masked, _RECONSTRUCTION_WEIGHT)
        return Row([self.heads.ae_token(term.z), prompt.AE_CUE], term.targets, sees_persona=False)

    def conversation(self, data: EncodedVoice, indices: list[int], rng: random.Random) -> list[Row]:
        """StyleFusion's first stage: contexts and their plain replies."""
        pairs = [data.voice.pairs[index] for index in indices]
        z_contexts = self.heads.z_s2s(data.vectors([pair.context for pair in pairs]))
        rows = []
        for pair, z_x, z_y in zip(
            pairs, z_contexts, self.heads.z_ae(data.plain[indices]), strict=True
        ):
            term = losses.smooth_conv(z_y, z_x, pair.plain, rng.random())
            # The way from x to y is no step toward a style, so it counts as no radius.
            rows.append(self.decoded(prompt.task_text(pair.context, ""), term, term.z))
            rows.append(self.reconstructed(z_y, pair.plain, rng))
        return rows

    def voiced(self, data: EncodedVoice, indices: list[int], rng: random.Random) -> Iterator[Row]:
        recipe, z_styled = self.recipe, self.heads.z_ae(data.styled)
        nearest = losses.guidance_of(z_styled.detach()).tolist()
        for index in indices:
            pair, draw = data.voice.pairs[index], rng.random()
            context = pair.context if draw < recipe.context_share + recipe.direct_share else ""
            draft = "" if draw < recipe.direct_share else pair.plain
            source = prompt.source_text(context, draft)
            vector = data.vectors([source])[0] if context else data.plain[index]
            task, z_source = prompt.task_text(context, draft), self.heads.z_s2s(vector)
            guide = data.lines[nearest[index]], z_styled[nearest[index]]

            if rng.random() < recipe.fewguide_share:
                yield self.decoded(task, losses.generation(z_source, pair.voiced), z_source, guide)
                if rng.random() < recipe.reconstruction_share:
                    yield self.reconstructed(z_styled[index], pair.voiced, rng)
                    yield self.reconstructed(guide[1], guide[0], rng)
            else:
                # Serving has no voiced twin to head for, so z heads for another styled line.
                toward = guide[1] if rng.random() < 0.7 else rng.choice(z_styled.unbind())
                u = min(max(rng.uniform(-0.15, 1.5), 0), 1)
                z, targets = losses.smooth_style(z_source, toward, pair.plain, pair.voiced, u)
                targets = [each for each in targets if each[1] > _PLAIN_FROM]
                yield self.decoded(task, Term(z, targets), z_source)


def word_counts(voices: Sequence[Voice]) -> Counter[str]:
    pairs = [pair for voice in voices for pair in voice.pairs]
    lines = [line for voice in voices for line in voice.examples]
    lines += [text for pair in pairs for text in (pair.plain, pair.voiced)]
    return Counter(word for line in lines for word in line.split())
