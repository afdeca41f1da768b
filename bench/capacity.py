"""What one worker costs and sustains with a given number of streams open."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bench.load import Run, play
from bench.table import Table
from bench.venue import Delivery, Venue

PROBE_SECONDS = 6
SUSTAINED_P99_MS = 250
# The same at every size, as a busier worker does more in each wake-up and so looks cheaper.
COST_RATES: dict[Delivery, float] = {"app": 100, "baseline": 20}

_COST_SECONDS = 8  # two whole periods of the ticks
_STEP = 1.25
_PRECISION = 1.06
_MOST_PROBES = 6
_TRIES = 2  # a neighbour on a shared machine can spoil any one probe


@dataclass
class Capacity:
    delivery: Delivery
    streams: int
    idle_cpu: float
    steady: Run
    bytes_per_stream: float
    connections: int
    lost: int
    best: Run | None = None
    too_much: Run | None = None

    @property
    def action_ms(self) -> float:
        return self.steady.cpu_ms_per_action(self.idle_cpu)

    @property
    def is_generator_bound(self) -> bool:
        return any(run and run.is_generator_bound for run in (self.best, self.too_much))


async def fill(venue: Venue, tables: Sequence[Table]) -> tuple[int, float]:
    """Opens the streams. Returns the worker's memory without them, and its idle CPU with them."""
    empty = await venue.fill(tables)
    idle = await play(venue, 0, _COST_SECONDS if venue.delivery == "app" else 1)
    print(f"  idle: worker {idle.worker_cpu:.0%}, generator {idle.generator_cpu:.0%}")
    return empty, idle.worker_cpu


async def cost(
    venue: Venue, empty: int, idle_cpu: float, rate: float | None, seconds: float | None
) -> Capacity:
    steady = await play(venue, rate or COST_RATES[venue.delivery], seconds or _COST_SECONDS)
    print(f"  steady {steady}")
    streams = sum(len(table.phones) for table in venue.tables)
    per_stream = (venue.worker.memory() - empty) / streams
    return Capacity(
        venue.delivery,
        streams,
        idle_cpu,
        steady,
        per_stream,
        venue.store.connections(),
        steady.lost,
    )


async def search(venue: Venue, found: Capacity) -> None:
    """Starts at the rate that would fill the core, steps until it is bracketed, then bisects."""
    rate = COST_RATES[venue.delivery]
    if found.action_ms > 0:
        rate = max(1 - found.idle_cpu, 0.1) * 1000 / found.action_ms
    for _ in range(_MOST_PROBES):
        run, is_sustained = await _probe(venue, found, rate)
        if is_sustained:
            found.best = run
        else:
            found.too_much = run
        if not found.best:
            rate = min(rate / _STEP, max(run.actions.total() / run.seconds, 1))
        elif not found.too_much:
            rate *= _STEP
        elif found.too_much.rate / found.best.rate > _PRECISION:
            rate = math.sqrt(found.best.rate * found.too_much.rate)
        else:
            break


async def _probe(venue: Venue, found: Capacity, rate: float) -> tuple[Run, bool]:
    for _ in range(_TRIES):
        # Evenly spaced: bunched taps would cost a slow server more of its p99 than a fast one.
        run = await play(venue, rate, PROBE_SECONDS, evenly=True, most_behind=1)
        is_sustained = run.is_clean and run.wait_ms(99) <= SUSTAINED_P99_MS
        print(f"  {'holds ' if is_sustained else 'fails '} {run}")
        found.connections = max(found.connections, venue.store.connections())
        found.lost += run.lost
        if is_sustained:
            break
    return run, is_sustained
