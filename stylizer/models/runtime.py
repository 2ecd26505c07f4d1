"""ONNX Runtime sessions that share their cores politely."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import onnxruntime
from threadpoolctl import ThreadpoolController

_POOLS = ThreadpoolController()
_guard = threading.Lock()
_callers: list[None] = []
_limit = ExitStack()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Numpy's products here are tiny, and its idle threads would spin against the model's.

    The limit is the whole process's, so the last caller to leave lifts it.
    """
    with _guard:
        if not _callers:
            _limit.enter_context(_POOLS.limit(limits=1, user_api="blas"))
        _callers.append(None)
    try:
        yield
    finally:
        with _guard:
            _callers.pop()
            if not _callers:
                _limit.close()


def open_session(model: Path, threads: int) -> onnxruntime.InferenceSession:
    """`threads` of 0 lets the runtime use every physical core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Idle threads that keep spinning after a run would starve Rasa and our other sessions.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Without VNNI, products with signed weights would saturate, so there they are made unsigned.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
