"""The key-value cache, as the graph and its caller both see it."""

from typing import Any

MAX_TOKENS = 2048


def cache_shape(config: dict[str, Any]) -> tuple[int, int, int, int]:
    """Of one layer's keys, or of its values."""
    head = config["hidden_size"] // config["num_attention_heads"]
    return 1, config["num_key_value_heads"], MAX_TOKENS, head


def cache_names(config: dict[str, Any]) -> list[str]:
    """The outputs that hold the cache. Each has an input of the same name after `past_`."""
    layers = range(config["num_hidden_layers"])
    return [f"{kind}.{index}" for index in layers for kind in ("key", "value")]
