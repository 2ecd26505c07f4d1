"""The pretrained models that we build on, each pinned to one revision."""

from dataclasses import dataclass
from pathlib import Path

from stylizer.errors import UnavailableError


@dataclass(frozen=True)
class HubModel:
    repo: str
    revision: str = "main"

    def file(self, name: str) -> Path:
        """One of the model's files, from the local cache if it is there."""
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self.repo, name, revision=self.revision)
        if isinstance(cached, str):
            return Path(cached)
        try:
            return Path(hf_hub_download(self.repo, name, revision=self.revision))
        except Exception as error:  # The hub's client has no common base for its failures.
            raise UnavailableError(
                f"Could not download {name} of {self.repo} from huggingface.co "
                f"({type(error).__name__}); the first start needs the network."
            ) from error


SMOLLM2 = {
    "135M": HubModel(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
    ),
    "360M": HubModel(
        "HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951"
    ),
}
BACKBONE = SMOLLM2["135M"]
ENCODER = HubModel("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
# For `evaluate` alone.
ENTAILMENT = HubModel(
    "cross-encoder/nli-deberta-v3-small", "fa2804872c3b4bd748f38c0185cc85775361e735"
)
