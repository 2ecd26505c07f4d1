"""Builds the quantised ONNX graph of a Llama-shaped model, straight from its weights.

Ready-made exporters need torch and give a graph that extends one text. This one takes input
embeddings, positions and an attention bias, so soft tokens and a tree of texts share one pass.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from stylizer.models import Floats
from stylizer.models.shapes import MAX_TOKENS, cache_names, cache_shape

_BLOCK = 64  # Weights that share a scale. It divides every width of SmolLM2.
_ZERO = 128
_CONTRIB = "com.microsoft"
_FLOAT = TensorProto.FLOAT


class _Graph:
    def __init__(self, config: dict[str, Any], weight: Callable[[str], Floats]) -> None:
        self.config, self.weight = config, weight
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        # The residual stream is kept rotated, which RMS norm does not notice. That spreads its
        # few huge channels over all, so that one 8-bit scale serves a whole activation.
        square = np.random.default_rng(0).normal(size=(config["hidden_size"],) * 2)
        self.rotation = np.linalg.qr(square).Q.astype(np.float32)

    def constant(self, value: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(value, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        """Adds a node and names its first output. `outputs` are any further ones."""
        first = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [first, *outputs], **attributes))
        return first

    def normalise(self, x: str) -> str:
        ones = self.constant(np.ones(len(self.rotation), np.float32))
        epsilon = self.config["rms_norm_eps"]
        return self.op("SimplifiedLayerNormalization", x, ones, epsilon=epsilon, axis=-1)

    def read(self, x: str, norm: str, *layers: str) -> list[str]:
        """Normalises the residual stream and feeds it to each layer, or `+`-joined layers."""
        x = self.normalise(x)
        joined = (np.concatenate([*map(self.weight, names.split("+"))]) for names in layers)
        return [self.linear(x, (w * self.weight(norm)) @ self.rotation) for w in joined]

    def linear(self, x: str, weight: Floats) -> str:
        """In 8 bits, with one scale for all of x. Signed weights are twice as fast with VNNI."""
        levels, scales = _quantise(weight)
        zeros = np.zeros(len(weight), np.int8)
        constants = self.constant(levels.T), self.constant(scales), self.constant(zeros)
        return self.op("DynamicQuantizeMatMul", x, *constants, domain=_CONTRIB)

    def blockwise_linear(self, x: str, weight: Floats) -> str:
        """In 8 bits, with a scale for each block of x. Half as fast, but safe with outliers."""
        levels, scales = _quantise(weight.reshape(len(weight), -1, _BLOCK))
        unsigned = (levels.astype(np.int16) + _ZERO).astype(np.uint8)
        constants = self.constant(unsigned), self.constant(scales)
        shape = {"N": weight.shape[0], "K": weight.shape[1], "block_size": _BLOCK}
        return self.op(
            "MatMulNBits", x, *constants, domain=_CONTRIB, bits=8, accuracy_level=4, **shape
        )

    def layer(self, x: str, index: int, rotary: tuple[str, str]) -> str:
        at = f"model.layers.{index}"
        packed = "+".join(f"{at}.self_attn.{part}_proj" for part in "qkv")
        [qkv] = self.read(x, f"{at}.input_layernorm", packed)
        attended = self.op(
            "GroupQueryAttention",
            *(qkv, "", "", f"past_key.{index}", f"past_value.{index}", "last", "total"),
            *(*rotary, "positions", "bias"),
            outputs=(f"key.{index}", f"value.{index}"),
            domain=_CONTRIB,
            num_heads=self.config["num_attention_heads"],
            kv_num_heads=self.config["num_key_value_heads"],
            do_rotary=1,
        )
        out = self.rotation.T @ self.weight(f"{at}.self_attn.o_proj")
        x = self.op("Add", x, self.linear(attended, out))
        gate, up = self.read(
            x, f"{at}.post_attention_layernorm", f"{at}.mlp.gate_proj", f"{at}.mlp.up_proj"
        )
        hidden = self.op("Mul", self.op("Mul", gate, self.op("Sigmoid", gate)), up)
        down = self.rotation.T @ self.weight(f"{at}.mlp.down_proj")
        return self.op("Add", x, self.blockwise_linear(hidden, down))


def _quantise(weight: Floats) -> tuple[np.ndarray, Floats]:
    """Levels, and a scale for each run along the last axis."""
    scales = np.maximum(np.abs(weight).max(-1), 1e-12) / 127
    return np.rint(weight / scales[..., None]).astype(np.int8), scales


def build(config: dict[str, Any], weight: Callable[[str], Floats]) -> onnx.ModelProto:
    """`weight` gives a module's matrix by its name in the model's checkpoint."""
    graph, cache = _Graph(config, weight), cache_shape(config)
    head = cache[-1]
    angles = np.outer(
        np.arange(MAX_TOKENS), config["rope_theta"] ** -(np.arange(0, head, 2) / head)
    )
    cos, sin = (graph.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin))

    x = graph.op("MatMul", "embeddings", graph.constant(graph.rotation))
    for index in range(config["num_hidden_layers"]):
        x = graph.layer(x, index, (cos, sin))
    [logits] = graph.read(
        graph.op("Gather", x, "predicted", axis=1), "model.norm", "model.embed_tokens"
    )
    graph.nodes.append(helper.make_node("LogSoftmax", [logits], ["log_probs"], axis=-1))
    unrotate = graph.constant(graph.rotation.T * weight("model.norm"))
    graph.nodes.append(helper.make_node("MatMul", [graph.normalise(x), unrotate], ["states"]))

    declare, names = helper.make_tensor_value_info, cache_names(config)
    inputs = [
        declare("embeddings", _FLOAT, [1, "new", config["hidden_size"]]),
        declare("positions", TensorProto.INT64, [1, "new"]),
        declare("bias", _FLOAT, [1, 1, "new", "all"]),
        declare("predicted", TensorProto.INT64, ["rows"]),
        declare("last", TensorProto.INT32, [1]),
        declare("total", TensorProto.INT32, []),
        *(declare(f"past_{name}", _FLOAT, cache) for name in names),
    ]
    outputs = [
        declare("log_probs", _FLOAT, [1, "rows", config["vocab_size"]]),
        declare("states", _FLOAT, [1, "new", config["hidden_size"]]),
        *(declare(name, _FLOAT, cache) for name in names),
    ]
    return helper.make_model(
        helper.make_graph(graph.nodes, "llama", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)],
        ir_version=10,
    )
