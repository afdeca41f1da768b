"""The server's figures as a table, and each target as met or MISSED."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from statistics import median

from bench.against import Comparison, Side, median_interval
from bench.capacity import PROBE_SECONDS, SUSTAINED_P99_MS, Capacity
from bench.churn import Churn
from bench.load import GENERATOR_LIMIT, LOST_AFTER_SECONDS, Run
from bench.venue import Delivery

SIZES = SMALL, TARGET, LARGE = 800, 8_000, 16_000
SOAK_SECONDS = 120
CHURN_ROOMS = 10_000
_ENOUGH_TURNS = 6
_FLAT = 1.25
_LEVEL = 0.05

_LEGEND = f"""\
Sustained: the highest rate at which, in one of two tries of {PROBE_SECONDS} s of evenly spaced \
taps, all were accepted,
  no update was lost and p99 was at most {SUSTAINED_P99_MS} ms. "+": no higher rate failed. \
"!": the generator and Redis
  used over {GENERATOR_LIMIT:.0%} of a core, so the worker may do more.
Steady: p50, p99, CPU and memory are taken at this rate, with random (Poisson) arrivals.
p50, p99: from when a tap was due until its reply is in and all eight screens show it.
Lost: screens still without an update {LOST_AFTER_SECONDS:.0f} s after the reply, \
the search included.
CPU: the worker's, an action; "net" leaves out what it uses when idle, which is the ticks."""

Verdict = tuple[bool, str] | None


@dataclass
class Results:
    capacities: dict[tuple[Delivery, int], Capacity] = field(default_factory=dict)
    comparisons: list[Comparison] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    soak: Run | None = None
    churn: Churn | None = None


def report(results: Results) -> Iterator[str]:
    if results.capacities:
        yield from _table(list(results.capacities.values()))
        yield f"\n{_LEGEND}"
    for comparison in results.comparisons:
        yield from _comparison(comparison)
    yield from results.notes
    if not (results.capacities or results.churn):
        return
    yield f"\nTargets, for one worker with {TARGET:,} streams:"
    app = results.capacities.get(("app", TARGET))
    targets: dict[str, Verdict] = {
        "at least 5x the baseline's sustained rate": _speed(results),
        "at half that rate for two minutes, p99 at most 50 ms and no update lost": _soak(results),
        "at most 25 KB a stream": _memory(app),
        "at most 20 Redis connections": _connections(app),
        f"net CPU an action flat from {SMALL} to {LARGE:,} streams (within {_FLAT}x)": _flat(
            results
        ),
        f"memory level over {CHURN_ROOMS:,} rooms (within {_LEVEL:.0%} after the first fifth)": (
            _level(results.churn)
        ),
    }
    for target, verdict in targets.items():
        if verdict:
            yield f"  {'met' if verdict[0] else 'MISSED':9}{target}: {verdict[1]}"
        else:
            yield f"  {'not run':9}{target}"


def _table(capacities: list[Capacity]) -> Iterator[str]:
    heads = ["", "streams", "sustained/s", "steady/s", "p50 ms", "p99 ms", "lost"]
    heads += ["CPU ms", "net ms", "idle CPU", "KB/stream", "Redis conns"]
    rows = [heads, *map(_row, sorted(capacities, key=lambda c: (c.delivery, c.streams)))]
    return _aligned(rows)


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
        _sustained(found),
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


def _sustained(found: Capacity) -> str:
    if not found.best:
        return f"under {found.too_much.rate:.0f}" if found.too_much else "-"
    return f"{found.best.rate:.0f}{'' if found.too_much else '+'}{'!' * found.is_generator_bound}"


def _speed(results: Results) -> Verdict:
    app, baseline = (results.capacities.get((delivery, TARGET)) for delivery in ("app", "baseline"))
    if not (app and baseline and (theirs := baseline.best or baseline.too_much)):
        return None
    ratio = (app.best.rate if app.best else 0) / theirs.rate
    # A baseline that never failed was not measured to its limit.
    is_met = ratio >= 5 and baseline.too_much is not None
    return is_met, f"{ratio:.1f}x ({_sustained(app)} against {_sustained(baseline)})"


def _soak(results: Results) -> Verdict:
    run = results.soak
    return (run.is_clean and run.wait_ms(99) <= 50, str(run)) if run else None


def _memory(app: Capacity | None) -> Verdict:
    if not app:
        return None
    return app.bytes_per_stream <= 25_000, f"{app.bytes_per_stream / 1000:.1f} KB"


def _connections(app: Capacity | None) -> Verdict:
    return (app.connections <= 20, str(app.connections)) if app else None


def _flat(results: Results) -> Verdict:
    found = [size for key in SIZES if (size := results.capacities.get(("app", key)))]
    if len(found) < len(SIZES):
        return None
    costs = [size.action_ms for size in found]
    is_met = all(size.steady.is_clean for size in found) and max(costs) <= _FLAT * costs[0]
    return is_met, ", ".join(f"{cost:.2f}" for cost in costs) + " ms"


def _level(churn: Churn | None) -> Verdict:
    if not churn:
        return None
    is_met = churn.rooms >= CHURN_ROOMS and churn.growth <= _LEVEL and not churn.files_left
    return is_met, (
        f"{churn.growth:+.1%} to {churn.memory[-1] / 1e6:.1f} MB over {churn.rooms:,} rooms, "
        f"{churn.files_left} sockets left open, {churn.lost} updates lost"
    )
