"""The neural models, served through ONNX Runtime. Only `device` imports torch."""

import os

import numpy as np
from numpy.typing import NDArray

# Both libraries read these as they load, and every import of either follows this module's.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

Floats = NDArray[np.float32]
