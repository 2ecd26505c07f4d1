"""The shipped model's latent space on a plane, as in StyleFusion's Figures 1 and 6."""

import numpy as np

from stylizer.models.encoder import Encoder
from stylizer.persona import Persona, plain_replies, shipped_heads
from stylizer.types import LatentMap, Point

_EXAMPLES = 80
_DRAFTS = 40


def latent_map(draft: str, persona: Persona, encoder: Encoder) -> LatentMap:
    """By classical MDS. The first point is the draft's own z_S2S."""
    heads, examples = shipped_heads(), persona.examples.examples[:_EXAMPLES]
    plain = [draft, *plain_replies()[:: len(plain_replies()) // _DRAFTS]]
    vectors = encoder(plain)
    spaces = {
        "context": (plain, heads.z_s2s(vectors)),
        "response": (plain, heads.z_ae(vectors)),
        "example": ([each.text for each in examples], np.stack([each.z for each in examples])),
    }
    z = np.concatenate([latents for _, latents in spaces.values()])
    centred = z - z.mean(0)
    flat = centred @ np.linalg.svd(centred, full_matrices=False).Vh[:2].T
    flat = (flat - flat.min(0)) / np.maximum(np.ptp(flat, axis=0), 1e-6)
    named = [(kind, text) for kind, (texts, _) in spaces.items() for text in texts]
    return LatentMap(
        points=[
            Point(kind=kind, text=text, x=x, y=y)
            for (kind, text), (x, y) in zip(
                named, flat.astype(float).round(3).tolist(), strict=True
            )
        ]
    )
