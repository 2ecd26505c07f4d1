from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from safetensors.numpy import load_file

from stylizer import Stylizer, StylizerError
from stylizer.cli import main
from stylizer.models import prompt
from stylizer.models.critic import Verdict
from stylizer.models.encoder import Encoder
from stylizer.models.export import exported
from stylizer.models.hub import BACKBONE
from stylizer.models.language import LanguageModel
from stylizer.paths import WEIGHTS
from stylizer.training import adapter, fit, loop, losses
from stylizer.training.labels import read_judged
from stylizer.training.network import Network, Row
from stylizer.training.recipe import Recipe
from stylizer.training.voices import Pair, Voice, read_voices

DATA = Path(__file__).parents[1] / "data"
TINY = Voice(
    "tiny",
    ["Arr, it rains."],
    [Pair("hi", "Hello.", "Ahoy, matey."), Pair("bye", "Goodbye.", "Fair winds, matey.")],
)


def test_held_out_voices_are_in_no_training_file():
    voices = DATA / "voices"
    held = read_voices(voices / "development.txt") + read_voices(voices / "test.txt")
    trained = read_voices(voices / "train") + read_voices(voices / "unpaired")
    assert len(held) == 35
    assert not {voice.name for voice in held} & {voice.name for voice in trained}
    assert read_judged(DATA / "labels" / "replies", trained, None)
    assert not read_judged(DATA / "labels" / "replies", held, None)


def test_the_served_tree_scores_what_training_scores():
    network, persona = Network.load(WEIGHTS), prompt.persona_text(TINY.examples)
    soft, task = torch.full((576,), 0.05), prompt.task_text("", "Your table is ready.")
    targets = ["Yer table be ready, matey.", "Yer table awaits.", "Arr, it be ready."]
    rows = [Row([task, soft, prompt.CUE], [(target, 1.0)]) for target in targets]
    with torch.no_grad():
        trained = network.read([persona], rows)

    model = LanguageModel(exported(BACKBONE, WEIGHTS / "adapter.safetensors"))
    before, after = (model.embed(model.ids(text)) for text in (task, prompt.CUE))
    stem = model.start(model.remember(model.embed(model.ids(persona))))
    root = model.fork(stem, np.vstack([before, soft.numpy(), after]))
    ids = [model.ids(prompt.reply_text(target)) for target in targets]
    model.extend([(root, each[:3]) for each in ids])
    routes = model.extend([(root, each) for each in ids])

    for route, each, loss, signs in zip(routes, ids, *trained, strict=True):
        before = np.stack([branch.state for branch in route[:-1]])
        served = model.log_probs(before, each, range(model.tokenizer.get_vocab_size()))
        assert -np.mean(served) == pytest.approx(loss.item(), abs=0.2)
        assert 0 <= np.mean(model.log_probs(before, each, ())) - np.mean(served) < 1
        states = torch.from_numpy(np.stack([branch.state for branch in route[1:]]))
        assert (network.heads.signs(states) - signs).abs().mean() < 0.2


def test_training_learns_and_a_stopped_run_ends_as_a_whole_one(tmp_path, monkeypatch):
    shares = dict.fromkeys(["context_share", "direct_share", "reconstruction_share"], 0)
    recipe = Recipe(epochs=6, conversation_steps=1, latent_size=2, fewguide_share=1, **shares)
    (whole := tmp_path / "whole").mkdir()
    expected = adapter.train_adapter([TINY], recipe, encoder := Encoder(), whole)
    assert expected[-1] < expected[1] - 0.5

    monkeypatch.setattr(loop, "_SAVE_SECONDS", 0)
    steps, real = iter(range(4)), losses.fusion_loss
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(losses, "fusion_loss", lambda *z: (next(steps), real(*z))[1])
        adapter.train_adapter([TINY], recipe, encoder, tmp_path)
    assert adapter.train_adapter([TINY], recipe, encoder, tmp_path) == pytest.approx(expected, 1e-2)


def test_the_command_trains_the_adapter_and_then_the_critic(tmp_path):
    files = {
        "voices/train/a.txt": "# a\n> Rain.\nhi | Hello there. | Hi.\nbye | Goodbye now. | Bye.\n",
        "labels/replies/a.txt": "# a\n= It is late.\n112 Late.\n101 Late is it is.\n",
        "recipe.yaml": "conversation_steps: 1\nreweighted_steps: 2\n"
        "critic_epochs: 20\ncritic_learning_rate: 0.002\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    out = tmp_path / "out"
    args = ["--data", str(tmp_path), "--out", str(out), "--recipe", str(tmp_path / "recipe.yaml")]
    assert "adapter stage" in CliRunner().invoke(main, ["train", "critic", *args]).stderr
    result = CliRunner().invoke(main, ["train", "adapter", "critic", *args], catch_exceptions=False)
    assert result.exit_code == 0
    for name in ("adapter.safetensors", "heads.safetensors"):
        assert load_file(out / name).keys() == load_file(WEIGHTS / name).keys()
    row = Row(
        [prompt.task_text("", "It is late."), prompt.CUE], [("Late.", 0), ("Late is it is.", 0)]
    )

    def lead(folder):
        signs = Network.load(folder).read([prompt.persona_text(["Rain."])], [row]).signs
        good, garbled = (Verdict.of(each.detach().numpy()) for each in signs)
        return garbled.fault - good.fault

    assert lead(out) > lead(out / "adapter") + 0.05


def test_a_fit_is_used_at_once_and_goes_with_its_examples(monkeypatch):
    monkeypatch.setattr(fit, "_HELD_OUT", 8)
    stylizer = Stylizer()
    with pytest.raises(StylizerError, match="needs 200 lines"):
        fit.fit_persona(stylizer.personas.examples("pirate"), 1, Encoder(), Path("unused"))
    stylizer.personas.add("hoard", [f"Lo, the hoard holdeth {n} rings." for n in range(200)])

    def scores():
        [passage] = stylizer.explain("Your table is ready.", "hoard").passages
        return [candidate.score for candidate in passage.candidates]

    unfitted = scores()
    result = CliRunner().invoke(main, ["persona", "fit", "hoard", "--steps", "12"])
    assert "now uses the fit" in result.stdout
    assert scores() != unfitted
    stylizer.personas.replace("hoard", ["Lo, it is gone."])
    assert stylizer.personas.state("hoard").fit is None
