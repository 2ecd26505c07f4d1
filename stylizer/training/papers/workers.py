"""Spreads a run's work over processes. On a CPU, small GRUs gain little from more threads."""

import warnings
from collections.abc import Callable, Iterable
from typing import TypeVar

import joblib
import torch

from stylizer.training.loop import process_count

Job = TypeVar("Job")

_MOST = 4  # The models that start from nothing. The others would wait for them.


def each(work: Callable[[Job], None], jobs: Iterable[Job], processes: int | None) -> None:
    """Starts the jobs in order. By default a GPU, or a process of `torchrun`, takes them all."""
    alone = torch.cuda.is_available() or process_count() > 1
    count = processes or (1 if alone else min(joblib.cpu_count(), _MOST))
    with warnings.catch_warnings():
        # joblib renews a process that has grown, between two jobs. Nothing is lost.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        joblib.Parallel(count, batch_size=1)(map(joblib.delayed(work), jobs))
