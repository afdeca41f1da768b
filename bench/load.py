"""`make bench`: whole games over real sockets, against one worker at a time."""

import asyncio
import gc
import resource
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import quantiles

import click

from bench.audience import PICKING_SECONDS, Audience, WatchedParty
from bench.party import NAMES, FloorParty, Party
from bench.processes import (
    APP,
    FLOOR,
    STOCK,
    BenchError,
    Server,
    Store,
    checkout,
    hardware,
    one_worker,
    redis_server,
)
from bench.trial import Trial, for_each

_LOBBY_TAPS, _ROUND_TAPS, _ROUNDS = 8, 19, 5
_TURNS = 12
_HEADINGS = (
    "| Server | p50 ms | p99 ms | Failed taps | CPU ms an action | Idle CPU | Busy CPU "
    "| KB a stream | Redis connections |\n|---|---|---|---|---|---|---|---|---|"
)


async def _against_stock(rooms: int, rate: float, seconds: float) -> list[str]:
    rows = []
    with redis_server() as store:
        parties = await _seat(APP, store, rooms)
        bare: list[Party] = [FloorParty(number) for number in range(rooms)]
        for server, players in ((APP, parties), (STOCK, parties), (FLOOR, bare)):
            async with _trial(server, store, players) as trial:
                await trial.idle(seconds / 4)
                await trial.play(rate, seconds)
                rows.append(_row(trial))
    return [_HEADINGS, *rows]


async def _against_checkout(other: Server, rooms: int, rate: float, seconds: float) -> list[str]:
    """Both run at once and are played in turns, so that the machine's drift falls on both."""
    with redis_server() as our_store, redis_server() as their_store:
        our_parties = await _seat(APP, our_store, rooms)
        their_parties = await _seat(other, their_store, rooms)
        async with (
            _trial(APP, our_store, our_parties) as ours,
            _trial(other, their_store, their_parties) as theirs,
        ):
            await asyncio.gather(ours.idle(seconds / 4), theirs.idle(seconds / 4))
            for trial in (ours, theirs) * _TURNS:
                await trial.play(rate, seconds / _TURNS)
            ratio = ours.cpu_seconds_an_action / theirs.cpu_seconds_an_action
            with_ticks = ours.busy_cpu / theirs.busy_cpu
            verdict = f"CPU an action: {ratio:.2f}× {other.name}'s; with ticks, {with_ticks:.2f}×."
            return [_HEADINGS, _row(ours), _row(theirs), "", verdict]


async def _with_viewers(viewers: int, rooms: int, rate: float) -> list[str]:
    with redis_server() as store:
        parties, watched = await _seat(APP, store, rooms), WatchedParty(rooms)
        async with _trial(APP, store, parties) as others:
            players = Trial(APP, store, others.worker, [watched])
            audience = Audience(others.worker.port, watched, players, viewers)
            try:
                await watched.sit_down(others.worker.port)
                await players.open_streams()
                await audience.arrive()
                gc.freeze()
                await asyncio.gather(audience.play(), others.play(rate, PICKING_SECONDS))
            finally:
                audience.leave()
                players.close_streams()
    return [
        "| Wait | Samples | p50 ms | p99 ms | Failed |\n|---|---|---|---|---|",
        _waits_row("The watched room's players", players.waits, players.failures.total()),
        _waits_row("Other rooms' players", others.waits, others.failures.total()),
        _waits_row("A viewer's pick", audience.pick_waits, audience.failures.total()),
        _waits_row("A viewer's screen", audience.screen_waits, 0),  # a lost one stops the run
        "",
        f"The result counted {watched.picks_counted:,} of {viewers:,} picks. "
        f"Busy CPU: {others.busy_cpu:.0%}.",
    ]


def _waits_row(name: str, waits: list[float], failed: int) -> str:
    percentiles = quantiles(waits, n=100, method="inclusive")
    p50, p99 = percentiles[49] * 1000, percentiles[98] * 1000
    return f"| {name} | {len(waits):,} | {p50:.1f} | {p99:.0f} | {failed} |"


async def _seat(server: Server, store: Store, rooms: int) -> list[Party]:
    """Plays each room to some point of the lobby or a round, so that taps come in a game's mix."""
    click.echo(f"{server.name}: seating {rooms:,} rooms", err=True)
    dice = Random(0)
    stages = [*range(_LOBBY_TAPS), *[*range(_LOBBY_TAPS, _LOBBY_TAPS + _ROUND_TAPS)] * _ROUNDS]
    parties = [Party(number) for number in range(rooms)]
    with one_worker(server, store) as worker:

        async def begin(party: Party) -> None:
            await party.sit_down(worker.port)
            for _ in range(1 + dice.choice(stages)):  # the first reply names the seats
                await party.tap(worker.port)

        await for_each(parties, begin)
    return parties


@asynccontextmanager
async def _trial(server: Server, store: Store, parties: list[Party]) -> AsyncIterator[Trial]:
    click.echo(f"{server.name}: opening streams, then playing", err=True)
    with one_worker(server, store) as worker:
        trial = Trial(server, store, worker, parties)
        try:
            await trial.open_streams()
            await trial.warm_up()
            gc.freeze()  # or this process's pauses to walk its streams would count as waits
            yield trial
        finally:
            trial.close_streams()
    for why, count in trial.failures.items():
        click.echo(f"{server.name}: {count} failed, as {why}", err=True)


def _row(trial: Trial) -> str:
    percentiles = quantiles(trial.waits, n=100, method="inclusive")
    cells = (
        trial.server.name,
        f"{percentiles[49] * 1000:.1f}",
        f"{percentiles[98] * 1000:.0f}",
        f"{trial.failures.total()}",
        f"{trial.cpu_seconds_an_action * 1000:.1f}",
        f"{trial.idle_cpu:.0%}",
        f"{trial.busy_cpu:.0%}",
        f"{trial.bytes_a_stream / 1000:.0f}",
        f"{trial.redis_connections:,}",
    )
    return f"| {' | '.join(cells)} |"


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--streams", type=click.IntRange(len(NAMES)), default=8000)
@click.option("--rate", type=click.FloatRange(1), default=63, help="Actions a second.")
@click.option("--seconds", type=click.FloatRange(1), default=32, help="Of play, for each server.")
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A checkout of another commit, with its own .venv, to compare with instead.",
)
@click.option(
    "--viewers",
    type=click.IntRange(2),
    help="Instead, gives one more room this many viewers, who all pick within ten seconds.",
)
def main(
    streams: int, rate: float, seconds: float, against: Path | None, viewers: int | None
) -> None:
    """Compares the app with stock flask-sse and with a floor. It takes about five minutes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sockets = 2 * streams + (viewers or 0)  # stock flask-sse has two a stream
    _allow_open_files(sockets + 1000)
    machine, rooms = hardware(), streams // len(NAMES)
    if viewers:
        report = asyncio.run(_with_viewers(viewers, rooms, rate))
    elif against:
        report = asyncio.run(_against_checkout(checkout(against), rooms, rate, seconds))
    else:
        report = asyncio.run(_against_stock(rooms, rate, seconds))
    click.echo(f"{streams:,} streams, {rate:.0f} actions a second. {machine}.\n")
    click.echo("\n".join(report))


def _allow_open_files(needed: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))
    except ValueError:
        raise BenchError(f"so many streams need {needed:,} open files, not {hard:,}") from None


if __name__ == "__main__":
    main()
