"""Two workers under the same load in short turns, so that the machine's drift falls on both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from bench.load import Run, play
from bench.machine import cpu_seconds
from bench.table import Table
from bench.venue import Venue

RATE = 100
TURN_SECONDS = 0.5  # a shared machine changes speed from one second to the next
_WARMING_TURNS = 4


@dataclass
class Side:
    name: str
    runs: list[Run] = field(default_factory=list)
    idle_cpu: list[float] = field(default_factory=list)  # during each of the other side's turns
    bytes_per_stream: float = 0.0
    connections: int = 0

    @property
    def gross_ms(self) -> list[float]:
        return [run.cpu_ms_per_action() for run in self.runs]

    @property
    def net_ms(self) -> list[float]:
        turns = zip(self.runs, self.idle_cpu, strict=True)
        return [run.cpu_ms_per_action(idle) for run, idle in turns]


@dataclass
class Comparison:
    streams: int
    ours: Side
    theirs: Side


def median_interval(values: Sequence[float]) -> tuple[float, float]:
    """The sign test's 95% interval, which assumes nothing about the shape of the noise."""
    ordered = sorted(values)
    outside = max(math.floor((len(ordered) - 1 - 1.96 * math.sqrt(len(ordered))) / 2), 0)
    return ordered[outside], ordered[-1 - outside]


async def compare(
    venues: Sequence[Venue],
    tables: Sequence[Sequence[Table]],
    turns: int,
    rate: float,
    seconds: float,
) -> Comparison:
    """`venues` and `tables` hold this checkout's, then the other commit's."""
    sides = [Side(venue.tree.name) for venue in venues]
    empty = [await venue.fill(seated) for venue, seated in zip(venues, tables, strict=True)]
    for venue in venues:
        await play(venue, rate, seconds * _WARMING_TURNS)  # caches fill
    for turn in range(turns):
        for playing, resting in ((0, 1), (1, 0)) if turn % 2 == 0 else ((1, 0), (0, 1)):
            side, rested = sides[playing], venues[resting].worker.process
            before = cpu_seconds(rested)
            run = await play(venues[playing], rate, seconds)
            sides[resting].idle_cpu.append((cpu_seconds(rested) - before) / run.seconds)
            side.runs.append(run)
            side.connections = max(side.connections, venues[playing].store.connections())
            if not run.is_clean:
                print(f"  {side.name}: {run}")
    for side, venue, before in zip(sides, venues, empty, strict=True):
        side.bytes_per_stream = (venue.worker.memory() - before) / venue.streams
    return Comparison(venues[0].streams, *sides)
