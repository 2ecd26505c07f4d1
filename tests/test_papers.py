"""Both papers' own systems, trained briefly on a toy world in which replies are predictable."""

import json
import math
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate import bleu_score
from scipy import stats

from stylizer import Settings, Stylizer
from stylizer.cli import main
from stylizer.evaluation.diversity import distinct
from stylizer.evaluation.papers import answers, measures
from stylizer.gru.network import Network
from stylizer.gru.run import Run
from stylizer.gru.systems import System
from stylizer.gru.vocabulary import END, join, names_in, padded, split
from stylizer.training.papers.trainer import model_names

THINGS = ["cats", "dogs", "trains", "apples", "films", "boats", "rivers", "songs"]
ENDS = "", "a lot", "too", "today", "so much"


def cases(rng):
    for thing in THINGS * 2:
        references = [f"{thing}, i like {thing} {end}" for end in rng.sample(ENDS, 3)]
        yield {"context": [f"do you like {thing}"], "references": references}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("study"), random.Random(0)
    talks = [(f"Do you like {x}", f"{x}, I like {x} {rng.choice(ENDS)}") for x in THINGS * 40]
    files = {
        "talk.jsonl": [json.dumps({"turns": [{"text": t} for t in talk]}) for talk in talks],
        "old.txt": [f"verily {a} doth love {b} , forsooth" for a in THINGS for b in THINGS],
        "test.jsonl": map(json.dumps, cases(rng)),
    }
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines))
    steps = {
        "conversation": 300,
        "autoencoder": 120,
        "fewguide": 30,
        "corrupted": 20,
        "style": 40,
        "few": 20,
    }
    recipe = {
        "conversations": ["talk.jsonl"],
        "styles": {"old": {"sentences": "old.txt", "test": "test.jsonl"}},
        "plain_test": "test.jsonl",
        "steps": steps | {"classifier": 60},
        **{
            "units": 32,
            "batch": 16,
            "learning_rate": 0.005,
            "context_tokens": 6,
            "reply_tokens": 8,
        },
        **{"few_examples": 12, "candidates": 5, "radii": [0, 3], "retrieval_pool": 10},
    }
    (folder / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    options = ["--corpora", str(folder), "--recipe", str(folder / "recipe.yaml")]

    def reproduce():
        arguments = ["reproduce", str(folder / "report"), "--run", str(folder / "run"), *options]
        result = CliRunner().invoke(main, [*arguments, "--jobs", "2"], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads((folder / "report" / "scores.json").read_text())

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(answers, "_SHIPPED_CONTEXTS", 4)
        patch.setattr("stylizer.evaluation.papers.reading._CONTEXTS", 4)
        yield folder, reproduce(), reproduce
    torch.set_num_threads(threads)


def test_every_model_learns(study):
    folder, scores, _ = study
    for name in model_names(Run(folder / "run").recipe):
        assert scores["training"][name]["last"] < scores["training"][name]["first"], name


@pytest.mark.parametrize("system", ["s2s", "mtask", "spacefusion", "stylefusion"])
def test_answers_follow_the_context(study, system):
    replies = System(Run(study[0] / "run"), f"{system}-old").answer(
        [[f"do you like {thing}"] for thing in THINGS], radius=0
    )
    assert sum(thing in reply for thing, reply in zip(THINGS, replies, strict=True)) >= 4, replies


def test_the_judges_tell_the_style_and_the_references_apart(study):
    table = study[1]["table"]["old"]
    assert table["rand"]["neural"][0] > 0.8 > 0.2 > table["human"]["neural"][0]
    assert table["rand"]["ngram"][0] > 0.8 > 0.2 > table["human"]["ngram"][0]
    assert table["human"]["BLEU2"][0] > 40 > table["rand"]["BLEU2"][0]


def test_marks_fill_table_5_and_the_report_is_drawn_again_from_its_scores_alone(study):
    folder, _, reproduce = study
    key = json.loads((folder / "run/reading/old/key.json").read_text())
    for reader, liked in enumerate(["2 0", "2 2"]):  # Their mean counts.
        marks = {n: liked if n in key["shipped"] else "0 0" for own in key.values() for n in own}
        (folder / f"run/reading/old/marks-{reader}.txt").write_text(
            "".join(f"{n} {m}\n" for n, m in marks.items())
        )
    assert reproduce()["reading"]["old"]["shipped"]["harmonic mean"][0] == pytest.approx(
        2 / 3, 1e-3
    )

    page = (folder / "report/README.md").read_text("utf-8")
    (kept := folder / "kept").mkdir()
    (kept / "scores.json").write_bytes((folder / "report/scores.json").read_bytes())
    assert CliRunner().invoke(main, ["reproduce", str(kept)]).exit_code == 0
    assert (kept / "README.md").read_text("utf-8") == page
    drawn = sorted(file.name for file in kept.glob("*.png"))  # The toy corpus has no finer styles.
    assert drawn == ["figure-3.png", "figure-5.png", "figure-6.png"]


def test_the_published_report_is_that_of_its_scores(tmp_path):
    published = Path(__file__).parents[1] / "docs" / "papers"
    shutil.copy(published / "scores.json", tmp_path)
    assert CliRunner().invoke(main, ["reproduce", str(tmp_path)]).exit_code == 0
    assert {file.name for file in tmp_path.iterdir()} == {x.name for x in published.iterdir()}
    assert (tmp_path / "README.md").read_bytes() == (published / "README.md").read_bytes()


def test_other_test_contexts_keep_the_models_but_not_their_answers_or_marks(study, tmp_path):
    shutil.copytree(study[0], tmp_path, dirs_exist_ok=True)
    (tmp_path / "run/reading/old/marks-9.txt").write_text("0 1 1\n")
    models = {file: file.stat().st_mtime for file in tmp_path.glob("run/models/*.safetensors")}
    recipe = yaml.safe_load((tmp_path / "recipe.yaml").read_text())
    recipe["styles"]["old"]["test"] = "other.jsonl"
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    options = {"--run": "run", "--corpora": "", "--recipe": "recipe.yaml"}
    given = [str(x) for name, file in options.items() for x in (name, tmp_path / file)]
    arguments = ["reproduce", str(tmp_path / "report"), *given, "--jobs", "1"]
    assert "other.jsonl: No such file" in CliRunner().invoke(main, arguments).stderr

    rows = (tmp_path / "test.jsonl").read_text().splitlines()
    (tmp_path / "other.jsonl").write_text("\n".join(rows[:5]), "utf-16")
    assert "are of other replies" in CliRunner().invoke(main, arguments).stderr
    assert len([*tmp_path.glob("run/answers/table-s2s-old-*")]) == 2
    assert models == {file: file.stat().st_mtime for file in models}


def test_a_gru_answers_open_chat(study):
    settings = Settings(dialogue={"gru": study[0] / "run", "model": "s2s-old"})
    answer = Stylizer(settings).reply([{"speaker": "user", "text": "Do you like boats"}], "pirate")
    assert answer.draft.startswith("Boats, I like boats")


def test_another_recipe_cannot_go_on_with_a_run(study):
    arguments = ["train", "gru", "--out", str(study[0] / "run"), "--corpora", str(study[0])]
    assert "another recipe" in CliRunner().invoke(main, arguments).stderr


def test_stepping_the_decoder_gives_the_loss_that_training_takes():
    torch.manual_seed(0)
    network, rows = Network(9, 6), [[4, 5, 6], [7]]
    z, z_x = torch.randn(2, 2, 6)
    whole = network.losses(z, padded(rows, 5), z_x)
    for at, row in enumerate(rows):
        state, total = network.start(z[at, None]), 0
        for last, wanted in zip([END, *row], [*row, END], strict=True):
            state = network.step(state, torch.tensor([last]))
            logits = network.logits(state[-1], network.guided_context(z_x[at]))
            total -= logits.log_softmax(-1)[0, wanted].item()
        assert whole[at].item() == pytest.approx(total / (len(row) + 1), 1e-4)


def test_our_pass_over_packed_texts_is_torchs():
    torch.manual_seed(0)
    network, texts = Network(9, 6), padded([[4], [4, 5, 6, 8], [7, 5]], 5)
    own = network.ae(network.pack(texts, texts).inputs)[1][-1]
    assert torch.allclose(network.z_ae(texts), own, atol=1e-5)


def test_tokenised_and_raw_text_split_alike():
    assert split("I can’t, it's Bradley's.") == split("i ca n't , it 's bradley ' s .")


@pytest.mark.parametrize(
    "text", ["don't go, it's 3.5 or 1,000.", "je t'aime, c'est ça", "コーヒーが好き。はい"]
)
def test_tokens_join_up_again(text):
    assert join(split(text)) == text


def test_names_are_told_by_their_capitals_in_any_language():
    texts = ["Vi a Mycroft, la casa.", "La casa de Mycroft y I", "vi a mycroft", "Con la Casa"]
    assert names_in(texts) == ["mycroft"]


SENTENCE = st.lists(st.sampled_from("abc"), min_size=1, max_size=9)


@given(SENTENCE, st.lists(SENTENCE, min_size=1, max_size=3))
def test_bleu_is_nltks_against_the_best_reference(reply, references):
    smooth = bleu_score.SmoothingFunction(epsilon=0.01).method1
    wanted = [
        max(
            100 * bleu_score.sentence_bleu([each], reply, [1 / n] * n, smooth)
            for each in references
        )
        for n in (1, 2, 3, 4)
    ]
    assert measures.bleu(reply, references) == pytest.approx(wanted)


def test_the_other_measures_on_worked_examples():
    replies = [[*"abcde"], [*"abcd"]]
    assert measures.entropy(replies, 4) == pytest.approx(stats.entropy([2, 1]))
    assert distinct(gram for reply in replies for gram in measures.grams(reply, 2)) == 4 / 7
    assert measures.harmonic_mean(0.22, 0.28) == pytest.approx(stats.hmean([0.22, 0.28]))
    values = np.arange(400) % 2
    margin = measures.with_margin(measures.mean_of(values), 400)[1]
    assert margin == pytest.approx(1.96 * 0.5 / math.sqrt(400), rel=0.2)


def test_keywords_are_frequent_words_of_the_style_and_never_names(monkeypatch):
    monkeypatch.setattr(measures, "_KEYWORDS", 1)
    sentences = [["pray", "", "the"]] * 6 + [["zounds"], [""]] + [["the"]] * 8
    found = measures.keywords(sentences, [1] * 8 + [0] * 8)
    assert found == {"pray"}
    assert measures.keyword_shares([["pray", "sit"], ["no"]], found).tolist() == [0.5, 0]
