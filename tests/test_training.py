from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from safetensors.numpy import load_file

from stylizer.cli import main
from stylizer.methods import stylefusion
from stylizer.methods.conditioning import ExampleIndex
from stylizer.models import prompt
from stylizer.models.encoder import Encoder
from stylizer.models.export import exported
from stylizer.models.hub import BACKBONE
from stylizer.models.language import LanguageModel
from stylizer.models.latent import NOISE
from stylizer.paths import WEIGHTS
from stylizer.training import adapter, losses
from stylizer.training.network import Network
from stylizer.training.recipe import Recipe
from stylizer.training.rows import Row
from stylizer.training.voices import Pair, Voice, read_voices

VOICES = Path(__file__).parents[1] / "data" / "voices"
TINY = Voice(
    "tiny",
    ["Arr, it rains."],
    [Pair("hi", "Hello.", "Ahoy, matey."), Pair("bye", "Goodbye.", "Fair winds, matey.")],
)


def test_held_out_voices_are_in_no_training_file():
    held = read_voices(VOICES / "development.txt") + read_voices(VOICES / "test.txt")
    trained = read_voices(VOICES / "train") + read_voices(VOICES / "unpaired")
    assert len(held) == 35
    assert not {voice.name for voice in held} & {voice.name for voice in trained}


def test_the_papers_distances_on_a_worked_example():
    x, y, s = (torch.tensor(points)[:, None] for points in ([0.0, 4.0], [1.0, 7.0], [1.0, 2.0]))
    assert losses.d_conv(x, y) == 2
    assert losses.d_style(x, s) == 1.5
    assert losses.d_spread_out(x, y, s) == 1
    assert losses.fusion_loss(x, y, s) == 1.5
    assert losses.scatter_loss(y) == -6


def test_sampling_lands_at_the_normalised_radius():
    z, direction = np.ones(16, np.float32), np.arange(16, dtype=np.float32)
    r = stylefusion.sample(z, direction, 3) - z
    assert np.linalg.norm(r) / (NOISE * 4) == pytest.approx(3, rel=1e-4)


def test_guidance_is_the_nearest_example():
    index = ExampleIndex(["a", "b", "c"], np.eye(3, dtype=np.float32))
    assert index.nearest(np.array([0.2, 0.9, 0.1], np.float32))[0] == "b"


def test_the_served_tree_scores_what_training_scores():
    network = Network(Recipe(), torch.randn(200, 384))
    shipped = load_file(WEIGHTS / "adapter.safetensors")
    lora = {f"lm.{k[:-7]}.default.weight": torch.from_numpy(v) for k, v in shipped.items()}
    assert not network.load_state_dict(lora, strict=False).unexpected_keys
    soft, task = torch.full((576,), 0.05), prompt.task_text("", "Your table is ready.")
    targets = [" Yer table be ready, matey.\n", " Yer table awaits.\n", " Arr, it be ready.\n"]

    model = LanguageModel(exported(BACKBONE, WEIGHTS / "adapter.safetensors"))
    prefix = model.remember(model.ids(prompt.persona_text(TINY.examples)))
    root = model.start(np.vstack([soft.numpy(), model.embed(model.ids(task))]), prefix)
    ids = [model.ids(target) for target in targets]
    halves = model.extend([(root, each[:3]) for each in ids])
    ends = model.extend([(half, each[3:]) for half, each in zip(halves, ids, strict=True)])

    for end, each, target in zip(ends, ids, targets, strict=True):
        with torch.no_grad():
            loss = network.generation_loss(TINY.examples, [Row("", [soft], task, target)])
        assert -end.log_prob / len(each) == pytest.approx(loss.item(), abs=0.15)


def test_training_learns_and_a_stopped_run_ends_as_a_whole_one(tmp_path, monkeypatch):
    recipe, encoder = Recipe(epochs=6, latent_size=2, fewguide_share=1), Encoder()
    (whole := tmp_path / "whole").mkdir()
    expected = adapter.train_adapter([TINY], recipe, encoder, whole)
    assert expected[-1] < expected[0] - 0.5

    monkeypatch.setattr(adapter, "_SAVE_EVERY", 3)
    steps, real = iter(range(4)), adapter.fusion_loss
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(adapter, "fusion_loss", lambda *z: (next(steps), real(*z))[1])
        adapter.train_adapter([TINY], recipe, encoder, tmp_path)
    assert adapter.train_adapter([TINY], recipe, encoder, tmp_path) == pytest.approx(expected, 1e-3)


def test_the_command_trains_the_adapter(tmp_path):
    (tmp_path / "voices" / "train").mkdir(parents=True)
    (tmp_path / "voices" / "train" / "a.txt").write_text(
        "# a | terse\n> Rain.\nhi | Hello there. | Hi.\nbye | Goodbye now. | Bye.\n"
    )
    args = ["train", "adapter", "--data", str(tmp_path), "--out", str(tmp_path / "out")]
    assert CliRunner().invoke(main, args, catch_exceptions=False).exit_code == 0
    for name in ("adapter.safetensors", "heads.safetensors"):
        assert load_file(tmp_path / "out" / name).keys() == load_file(WEIGHTS / name).keys()
