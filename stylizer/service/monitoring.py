"""Metrics and logs. Neither ever holds a user's text or a token."""

import json
import logging
import traceback
from collections.abc import Callable
from datetime import UTC, datetime

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

log = logging.getLogger("stylizer.requests")

_BUCKETS = 0.001, 0.005, 0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 3, 10


class Monitor:
    def __init__(self, waiting: Callable[[], float]) -> None:
        own = self.registry = CollectorRegistry()
        ProcessCollector(registry=own)
        Gauge("stylizer_queue", "Drafts in hand.", registry=own).set_function(waiting)
        self._seconds = Histogram(
            "stylizer_request_seconds",
            "Latency.",
            ["route", "status"],
            buckets=_BUCKETS,
            registry=own,
        )
        self._fallbacks = Counter(
            "stylizer_fallbacks", "Drafts that went out unchanged.", ["reason"], registry=own
        )

    def record(self, route: str, status: int, seconds: float, reason: str | None) -> None:
        self._seconds.labels(route, status).observe(seconds)
        if reason:
            self._fallbacks.labels(reason).inc()
        if status != 200 or route not in ("GET /health", "GET /ready", "GET /metrics"):
            fields = {
                "route": route,
                "status": status,
                "ms": round(1000 * seconds, 1),
                "reason": reason,
            }
            log.info("request", extra={"fields": fields})


class JsonLines(logging.Formatter):
    """An exception's message, and another library's arguments, may quote a request."""

    def format(self, record: logging.LogRecord) -> str:
        row = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage() if record.name.startswith("stylizer") else record.name,
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            frames = traceback.extract_tb(record.exc_info[2])
            row["error"] = record.exc_info[0].__name__
            row["at"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        return json.dumps(row)
