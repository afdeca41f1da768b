"""The server's figures as tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from statistics import median

from bench.against import Comparison, Side, median_interval
from bench.capacity import P99_LIMIT_MS, PROBE_SECONDS, SHARES_OF_BURST, SUSTAINED_SECONDS, Capacity
from bench.churn import Churn
from bench.load import GENERATOR_LIMIT, LOST_AFTER_SECONDS, Run
from bench.venue import Delivery

_ENOUGH_TURNS = 6  # for a 95% interval
_SHARES = ", ".join(f"{share:.0%}" for share in SHARES_OF_BURST)

_LEGEND = f"""\
A rate holds if every tap is accepted, no update is lost and p99 is at most {P99_LIMIT_MS} ms.
Burst: the highest rate of evenly spaced taps that held in one of two tries of {PROBE_SECONDS} s.
Sustained: the first of {_SHARES} of that to hold for {SUSTAINED_SECONDS} s.
  "+": no higher rate failed. "!": the generator and Redis took over {GENERATOR_LIMIT:.0%} CPU.
Steady: p50, p99, CPU and memory are taken at this rate, with random (Poisson) arrivals.
p50, p99: from when a tap was due until its reply is in and all eight screens show it.
Lost: screens still without an update {LOST_AFTER_SECONDS:.0f} s after the reply, in any run.
CPU: the worker's, an action; "net" leaves out what it uses when idle, which is the ticks.
"""


@dataclass
class Results:
    capacities: dict[tuple[Delivery, int], Capacity] = field(default_factory=dict)
    comparisons: list[Comparison] = field(default_factory=list)
    churn: Churn | None = None
    notes: list[str] = field(default_factory=list)


def report(results: Results) -> Iterator[str]:
    if results.capacities:
        yield from _table(list(results.capacities.values()))
        yield ""
        yield from _ratios(results.capacities)
        yield _LEGEND
    for comparison in results.comparisons:
        yield from _comparison(comparison)
    if churn := results.churn:
        yield (
            f"Over {churn.rooms:,} rooms that came and went, memory changed by {churn.growth:+.1%} "
            f"after the first fifth, to {churn.memory[-1] / 1e6:.1f} MB; "
            f"{churn.files_left} sockets were left open and {churn.lost} updates lost."
        )
    yield from results.notes


def _table(capacities: list[Capacity]) -> Iterator[str]:
    heads = ["", "streams", "sustained/s", "burst/s", "steady/s", "p50 ms", "p99 ms", "lost"]
    heads += ["CPU ms", "net ms", "idle CPU", "KB/stream", "Redis conns"]
    return _aligned([heads, *map(_row, sorted(capacities, key=lambda c: (c.streams, c.delivery)))])


def _ratios(capacities: dict[tuple[Delivery, int], Capacity]) -> Iterator[str]:
    for (delivery, streams), other in capacities.items():
        if delivery == "app" or not (app := capacities.get(("app", streams))):
            continue
        ratios = {"net CPU an action": app.action_ms / other.action_ms}
        if app.sustained and other.sustained:
            ratios["sustained rate"] = app.sustained.rate / other.sustained.rate
        figures = ", ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items())
        yield f"The app against the {delivery}, with {streams:,} streams: {figures}"


def _comparison(found: Comparison) -> Iterator[str]:
    ours, theirs = found.ours, found.theirs
    yield (
        f"In turns, with {found.streams:,} streams each, at {ours.runs[0].rate:.0f} actions a "
        f"second: the median of {len(ours.runs)} turns (and their middle half)"
    )
    heads = [
        "",
        "net CPU ms",
        "with ticks",
        "idle CPU",
        "KB/stream",
        "Redis conns",
        "lost",
        "failed",
    ]
    net, gross = (
        [mine / other for mine, other in zip(*costs, strict=True)]
        for costs in ((ours.net_ms, theirs.net_ms), (ours.gross_ms, theirs.gross_ms))
    )
    ratios = ["ratio, turn by turn", _spread(net), _spread(gross)]
    yield from _aligned([heads, _side(ours), _side(theirs), ratios])
    if len(net) >= _ENOUGH_TURNS:
        low, high = median_interval(net)
        yield f"The net ratio's median is between {low:.2f} and {high:.2f}, with 95% confidence."
    if any(run.swamped for run in ours.runs + theirs.runs):
        yield "A worker fell behind, so the loads were not the same: use a lower --rate."
    yield ""


def _side(side: Side) -> list[str]:
    return [
        side.name,
        _spread(side.net_ms),
        _spread(side.gross_ms),
        f"{median(side.idle_cpu):.1%}",
        f"{side.bytes_per_stream / 1000:.1f}",
        str(side.connections),
        str(sum(run.lost for run in side.runs)),
        str(sum(run.failures.total() for run in side.runs)),
    ]


def _spread(values: Sequence[float]) -> str:
    ordered, quarter = sorted(values), len(values) // 4
    return f"{median(values):.2f} ({ordered[quarter]:.2f} to {ordered[-1 - quarter]:.2f})"


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    for row in rows:
        yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=False))


def _row(found: Capacity) -> list[str]:
    steady = found.steady
    return [
        found.delivery,
        f"{found.streams:,}",
        *_rates(found),
        f"{steady.rate:.0f}" + ("" if steady.is_clean else " (failed)"),
        f"{steady.wait_ms(50):.1f}",
        f"{steady.wait_ms(99):.1f}",
        str(found.lost),
        f"{steady.cpu_ms_per_action():.2f}",
        f"{found.action_ms:.2f}",
        f"{found.idle_cpu:.0%}",
        f"{found.bytes_per_stream / 1000:.1f}",
        f"{found.connections:,}",
    ]


def _rates(found: Capacity) -> list[str]:
    """Sustained, then burst."""
    if not found.burst:
        return ["-", f"under {found.too_much.rate:.0f}" if found.too_much else "-"]
    sustained = _rate(found.sustained) if found.sustained else "none held"
    return [sustained, _rate(found.burst) + ("" if found.too_much else "+")]


def _rate(run: Run) -> str:
    return f"{run.rate:.0f}{'!' * run.is_generator_bound}"
