"""What is counted and logged. Under several workers, prometheus-client adds up their files."""

import logging
import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from app.game.rules.refusals import Refusal

log = logging.getLogger(__name__)

_OWN = CollectorRegistry()
STREAMS = Gauge("impostor_streams", "Open streams", registry=_OWN, multiprocess_mode="livesum")
_CREATED = Counter("impostor_rooms_created", "Rooms created", registry=_OWN)
_ACTIONS = Counter("impostor_actions", "Actions accepted", ["action"], registry=_OWN)
_REFUSALS = Counter("impostor_refusals", "Requests refused", ["why"], registry=_OWN)
_LATENCY = Histogram(
    "impostor_action_seconds",
    "From an action's arrival to its reply",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
    registry=_OWN,
)


def room_created() -> None:
    _CREATED.inc()
    log.info("room_created")


def acted(action: str, seconds: float) -> None:
    _ACTIONS.labels(action).inc()
    _LATENCY.observe(seconds)
    log.debug("action", extra={"action": action, "ms": round(seconds * 1000, 1)})


def refused(refusal: Refusal, action: str) -> None:
    why = refusal.why.name.lower()
    _REFUSALS.labels(why).inc()
    log.info("refused", extra={"action": action, "why": why, "status": refusal.why.kind.value})


def report(rooms: int | None) -> bytes:
    """`rooms` is None while Redis is down, which is when the rest is most wanted."""
    registry = _OWN
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    if rooms is None:
        return generate_latest(registry)
    about = "# HELP impostor_rooms Rooms in Redis\n# TYPE impostor_rooms gauge\n"
    return generate_latest(registry) + f"{about}impostor_rooms {rooms}\n".encode()
