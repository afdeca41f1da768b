"""What one worker costs and sustains with a given number of streams open."""

import math
from dataclasses import dataclass

from bench.load import Run, play
from bench.venue import Delivery, Venue

# The same for every delivery and size, as a busier worker does more in each wake-up and so
# looks cheaper. It is about what 8,000 players do, and well within the baseline's reach.
STEADY_RATE = 60
STEADY_SECONDS = 16  # whole periods of the ticks, like the two below
PROBE_SECONDS = 4
_IDLE_SECONDS = 8
SUSTAINED_SECONDS = 120
P99_LIMIT_MS = 250

_STEP = 1.25
_PRECISION = 1.06
_MAX_PROBES = 5
_TRIES = 2  # a neighbour on a shared machine can spoil any one probe
SHARES_OF_BURST = (0.9, 0.8, 0.7, 0.55, 0.4)


@dataclass
class Capacity:
    delivery: Delivery
    streams: int
    idle_cpu: float
    steady: Run
    bytes_per_stream: float
    connections: int
    lost: int
    burst: Run | None = None
    too_much: Run | None = None  # the slowest probe that failed
    sustained: Run | None = None

    @property
    def action_ms(self) -> float:
        return self.steady.cpu_ms_per_action(self.idle_cpu)


async def idle(venue: Venue) -> float:
    """The worker's share of a core when nobody taps. Only the app has ticks to wait for."""
    run = await play(venue, 0, _IDLE_SECONDS if venue.delivery == "app" else 1)
    print(f"  idle: worker {run.worker_cpu:.0%}, generator {run.generator_cpu:.0%}")
    return run.worker_cpu


async def cost(venue: Venue, empty: int, idle_cpu: float, rate: float, seconds: float) -> Capacity:
    steady = await play(venue, rate, seconds)
    print(f"  steady {steady}")
    return Capacity(
        venue.delivery,
        venue.streams,
        idle_cpu,
        steady,
        (venue.worker.memory() - empty) / venue.streams,
        venue.store.connections(),
        steady.lost,
    )


async def find_burst(venue: Venue, found: Capacity) -> None:
    """Starts at the rate that would fill the core, steps until it is bracketed, then bisects."""
    rate = found.steady.rate
    if found.action_ms > 0:
        rate = max(1 - found.idle_cpu, 0.1) * 1000 / found.action_ms
    for _ in range(_MAX_PROBES):
        for _ in range(_TRIES):
            run = await _try(venue, found, rate, PROBE_SECONDS)
            if _holds(run):
                found.burst = run
                break
        else:
            found.too_much = run
        if not found.burst:
            rate = min(rate / _STEP, max(run.actions.total() / run.seconds, 1))
        elif not found.too_much:
            rate *= _STEP
        elif found.too_much.rate / found.burst.rate > _PRECISION:
            rate = math.sqrt(found.burst.rate * found.too_much.rate)
        else:
            break


async def find_sustained(
    venue: Venue, found: Capacity, burst: float, seconds: float = SUSTAINED_SECONDS
) -> None:
    """Steps down from the `burst` rate until one holds for the whole time."""
    for share in SHARES_OF_BURST:
        run = await _try(venue, found, burst * share, seconds)
        if _holds(run):
            found.sustained = run
            return


async def _try(venue: Venue, found: Capacity, rate: float, seconds: float) -> Run:
    # Evenly spaced: bunched taps would cost a slow server more of its p99 than a fast one.
    run = await play(venue, rate, seconds, evenly=True, most_behind=1, p99_limit_ms=P99_LIMIT_MS)
    print(f"  {'holds ' if _holds(run) else 'fails '} {run}")
    found.connections = max(found.connections, venue.store.connections())
    found.lost += run.lost
    return run


def _holds(run: Run) -> bool:
    return run.is_clean and run.wait_ms(99) <= P99_LIMIT_MS
