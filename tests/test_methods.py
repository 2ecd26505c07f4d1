"""The papers' equations, on worked examples."""

import random
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from stylizer.methods.conditioning import Example, ExampleIndex, Query, Scores
from stylizer.methods.fewguide import FewGuide, mix
from stylizer.methods.free import decode_freely
from stylizer.methods.ngram import NgramScorer
from stylizer.methods.stylefusion import StyleFusion
from stylizer.models.critic import Verdict
from stylizer.models.latent import FULL_RADIUS, NOISE
from stylizer.training import losses
from stylizer.training.critic import critic_loss
from stylizer.training.labels import Marked

AXES = np.eye(4, dtype=np.float32)
NEAR_B = np.array([0.2, 0.9, 0.1, 0], np.float32)


def query(strength=0.5, seed=0, chosen=None):
    index = ExampleIndex(["a", "b", "c"], AXES[:3])
    return Query(
        np.zeros(4, np.float32), NEAR_B, index, strength, np.random.default_rng(seed), chosen
    )


def test_the_distances():
    x, y, s = (torch.tensor(points)[:, None] for points in ([0.0, 4.0], [1.0, 7.0], [1.0, 2.0]))
    assert losses.d_conv(x, y) == 2
    assert losses.d_style(x, s) == 1.5
    assert losses.d_spread_out(x, y, s) == 1
    assert losses.fusion_loss(x, y, s) == 1.5
    assert losses.scatter_loss(y) == -6


def test_smoothness_moves_z_and_the_target_together():
    torch.manual_seed(0)
    z, targets = losses.smooth_style(torch.zeros(9999), torch.ones(9999), "x", "s", 0.25)
    assert (z.mean().item(), z.std().item()) == pytest.approx((0.25, NOISE), abs=0.01)
    assert targets == [("x", 0.75), ("s", 0.25)]


def test_a_response_is_guided_by_its_nearest_neighbour_and_never_by_itself():
    assert losses.guidance_of(torch.tensor([[0.0], [5.0], [1.0]])).tolist() == [2, 2, 0]


def test_rare_words_are_masked_in_inverse_proportion_to_their_counts():
    kept = Counter(losses.mask_rare(["a", "b"] * 4000, {"a": 1, "b": 10}, random.Random(0)))
    assert (4000 - kept["a"]) / (4000 - kept["b"]) == pytest.approx(10, rel=0.15)


def test_reweighting_drops_corrupted_samples_and_leaves_the_model_alone():
    slope = torch.zeros(1, requires_grad=True)
    x, y = torch.tensor([1.0, 1.0, 2.0]), torch.tensor([3.0, -3.0, 6.0])
    weights = losses.meta_weights([slope], lambda: (slope * x - y) ** 2, (slope - 3).square().sum())
    assert weights.tolist() == pytest.approx([0.2, 0, 0.8], abs=0.01)
    assert slope.item() == 0


def test_fewguide_takes_the_nearest_examples_or_the_one_chosen():
    found = FewGuide(noise=2, mixture=0).condition(query(), 4)
    assert [each.guidance.text for each in found] == ["b", "a", "c", "b"]
    assert np.linalg.norm(found[0].z) == pytest.approx(2 * NOISE * 2)
    [own] = FewGuide(1, 0).condition(query(chosen=Example("d", AXES[3])), 1)
    assert own.guidance.text == "d"


def test_the_mixture_is_of_probabilities():
    mixed = mix(np.log([0.9, 0.1]), np.log([0.1, 0.9]), 0.25)
    assert np.exp(mixed) == pytest.approx([0.3, 0.7])


@given(st.floats(0.01, 1), st.sampled_from(["example", "random"]), st.integers(0, 99))
def test_stylefusion_lands_at_the_normalised_radius(strength, direction, seed):
    [found] = StyleFusion(direction, 0.5).condition(query(strength, seed), 1)
    length = np.linalg.norm(found.z)
    assert length / (NOISE * 2) == pytest.approx(strength * FULL_RADIUS, rel=1e-4)
    assert np.allclose(found.z / length, AXES[1]) == (direction == "example")


def test_equation_15():
    scores = Scores(search=9, relevance=0.4, neural=1, ngram=lambda: 0.6)
    assert StyleFusion("example", 0.25).rank(scores) == pytest.approx(0.75 * 0.4 + 0.25 * 0.8)


def test_the_ngram_scorer_learns_style_and_not_names():
    styled = ["Alas, the London train is late.", "Alas, it rains in London."]
    score = NgramScorer(styled, ["The train is late.", "It rains here.", "Your bus is here."])
    assert score("Alas, your bus is late.") > 0.5 > score("Your bus is late.")
    assert score("Your bus is late London") == score("Your bus is late Paris")


def test_free_decoding_ends_each_reply_and_breaks_loops():
    def next_tokens(rows):
        return [[2, 1, 0] if start else [0, 1, 2] for start, _ in rows]

    replies = decode_freely(next_tokens, [0, 1], lambda said: said[-1] == 0, 6)
    assert replies == [[0], [2, 2, 2, 2, 1, 2]]


def test_the_critics_loss_is_a_likelihood_of_the_verdict_that_serving_reads():
    signs = torch.randn(9, 4, generator=torch.Generator().manual_seed(0))
    verdict = Verdict.of(signs.numpy())
    garbled, fine = (critic_loss(signs, Marked("", 1, sense, 1)).item() for sense in (0, 1))
    assert garbled - fine == pytest.approx(verdict.log_odds()[0], abs=1e-3)
