"""Open-loop load: taps fall due at a set rate, and each is timed from when it was due."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import psutil  # type: ignore[import-untyped]

from bench.machine import cpu_seconds
from bench.table import Refused, Table
from bench.venue import Venue

LOST_AFTER_SECONDS = 10.0
GENERATOR_LIMIT = 0.85


@dataclass
class Run:
    rate: float
    seconds: float = 0.0
    waits: list[float] = field(default_factory=list)
    actions: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)
    lost: int = 0
    swamped: bool = False
    worker_cpu: float = 0.0  # shares of one core
    generator_cpu: float = 0.0
    redis_cpu: float = 0.0

    def wait_ms(self, percentile: int) -> float:
        """From a tap's due time until its reply is in and the last screen shows it."""
        if not self.waits:
            return math.nan
        return sorted(self.waits)[math.ceil(len(self.waits) * percentile / 100) - 1] * 1000

    def cpu_ms_per_action(self, idle_cpu: float = 0.0) -> float:
        done = self.actions.total()
        return (self.worker_cpu - idle_cpu) * self.seconds * 1000 / done if done else math.nan

    @property
    def is_clean(self) -> bool:
        return not (self.lost or self.failures or self.swamped)

    @property
    def is_generator_bound(self) -> bool:
        return self.generator_cpu + self.redis_cpu > GENERATOR_LIMIT

    def __str__(self) -> str:
        notes = [f"{count} failed ({why})" for why, count in self.failures.items()]
        notes += ["stopped: the backlog kept growing"] * self.swamped
        notes += ["yet the worker had time to spare"] * (self.swamped and self.worker_cpu < 0.8)
        notes += ["GENERATOR-BOUND"] * self.is_generator_bound
        return "; ".join(
            [
                f"{self.rate:.0f}/s for {self.seconds:.0f} s: p50 {self.wait_ms(50):.1f} ms, "
                f"p99 {self.wait_ms(99):.1f} ms, {self.lost} lost",
                f"CPU: worker {self.worker_cpu:.0%}, generator {self.generator_cpu:.0%}, "
                f"Redis {self.redis_cpu:.0%}",
                *notes,
            ]
        )


async def play(
    venue: Venue,
    rate: float,
    seconds: float,
    *,
    evenly: bool = False,
    most_behind: float = 5.0,
    patience: float = LOST_AFTER_SECONDS,
    p99_limit_ms: float | None = None,
) -> Run:
    """Tables take turns. It gives up once `most_behind` seconds' worth of taps are unfinished.

    Given `p99_limit_ms`, it also stops as soon as it can no longer end clean and within that.
    """
    run = Run(rate)
    pending: set[asyncio.Task[None]] = set()
    is_over = False
    slow = 0

    async def tap(table: Table, due: float) -> None:
        nonlocal slow
        # A table's taps go one by one, so that a later update cannot cover for a lost one.
        async with table.turn:
            if is_over:
                run.swamped = True
                return
            try:
                action = await table.tap(venue.client)
            except (Refused, OSError) as error:
                run.failures[str(error) or "no reply"] += 1
                return
            missed = await table.screens_missed(patience)
            run.actions[action] += 1
            run.lost += missed
            run.waits.append(time.monotonic() - due)
            slow += run.waits[-1] * 1000 > (p99_limit_ms or math.inf)

    def forget(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and not task.exception():
            pending.remove(task)

    processes = (venue.worker.process, psutil.Process(), venue.store.process)
    before, start = [cpu_seconds(process) for process in processes], time.monotonic()
    taps = 0
    for offset in _due_times(rate, seconds, evenly, venue.dice):
        if (early := start + offset - time.monotonic()) > 0:
            await asyncio.sleep(early)
        if len(pending) > rate * most_behind:
            run.swamped = is_over = True
            break
        if p99_limit_ms and (slow > math.ceil(rate * seconds) / 100 or not run.is_clean):
            break
        task = asyncio.create_task(tap(venue.tables[taps % len(venue.tables)], start + offset))
        task.add_done_callback(forget)
        pending.add(task)
        taps += 1
    else:
        await asyncio.sleep(start + seconds - time.monotonic())
        if pending:
            await asyncio.wait(pending, timeout=most_behind)
        is_over = True
    await asyncio.gather(*pending)
    run.seconds = time.monotonic() - start
    run.worker_cpu, run.generator_cpu, run.redis_cpu = (
        (cpu_seconds(process) - used) / run.seconds
        for process, used in zip(processes, before, strict=True)
    )
    # The next run starts where this one stopped, or short ones would leave most tables untouched.
    turned = taps % len(venue.tables)
    venue.tables = venue.tables[turned:] + venue.tables[:turned]
    return run


def _due_times(rate: float, seconds: float, evenly: bool, dice: Random) -> Iterator[float]:
    """Unless `evenly`, taps bunch as those of independent people do (Poisson arrivals)."""
    offset = 0.0
    while rate and offset < seconds:
        yield offset
        offset += 1 / rate if evenly else dice.expovariate(rate)
