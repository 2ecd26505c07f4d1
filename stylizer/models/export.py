"""Merges an adapter into its backbone, quantises the result, and keeps it in the cache folder."""

import hashlib
import json
import logging
import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from stylizer.errors import UnavailableError
from stylizer.models import Floats
from stylizer.models.hub import HubModel
from stylizer.paths import cache_dir

log = logging.getLogger(__name__)


def exported(model: HubModel, adapter: Path | None = None) -> Path:
    """The folder that `LanguageModel` opens, built first if need be."""
    sources = [Path(__file__).with_name(name) for name in ("export.py", "graph.py", "shapes.py")]
    sources += [adapter] if adapter else []
    digest = hashlib.sha256(b"".join([model.revision.encode(), *map(Path.read_bytes, sources)]))
    folder = cache_dir() / "models" / f"{Path(model.repo).name}-{digest.hexdigest()[:16]}"
    if folder.is_dir():
        return folder
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if not folder.is_dir():
                log.info("Fetching and quantising %s. This is done once.", model.repo)
                unfinished = folder.with_name(f"{folder.name}.part")
                _write(model, adapter, unfinished)
                unfinished.rename(folder)
    except OSError as error:
        raise UnavailableError(f"Cannot write to {folder.parent}: {error.strerror}.") from error
    return folder


def _write(model: HubModel, adapter: Path | None, folder: Path) -> None:
    import ml_dtypes  # noqa: F401  (teaches numpy the backbone's bfloat16)
    import onnx

    from stylizer.models import graph

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(model.file(name), folder / name)
    base = load_file(model.file("model.safetensors"))
    lora = load_file(adapter) if adapter else {}

    def weight(name: str) -> Floats:
        merged = base[f"{name}.weight"].astype(np.float32)
        if f"{name}.lora_A.weight" in lora:
            a, b = (lora[f"{name}.lora_{half}.weight"].astype(np.float32) for half in "AB")
            merged += b @ a
        return merged

    np.save(folder / "embeddings.npy", weight("model.embed_tokens").astype(np.float16))
    config = json.loads((folder / "config.json").read_bytes())
    # In a file of their own the weights are mapped, not copied, so loading leaves no waste.
    apart = {"save_as_external_data": True, "location": "weights.bin"}
    onnx.save(graph.build(config, weight), folder / "model.onnx", **apart)  # type: ignore[arg-type]
