"""`python -m bench.lists`: what a full own list adds to an action, in turns with packs alone."""

import asyncio
import gc
from urllib.parse import quote_plus

import click

from app.game.words.lists.reading import MAX_WORDS
from bench import against, machine
from bench.processes import redis_server
from bench.report import Results, report
from bench.table import SEATS, Refused, Table
from bench.venue import Venue, open_venue


async def _bring_a_full_list(venue: Venue, table: Table) -> None:
    """Each room's is its own, so that no two share what a worker has read."""
    rows = (f"{table.code} cosa {n},Pista {n},Lo que significa {n}" for n in range(MAX_WORDS))
    form = "text=" + quote_plus("\n".join(("palabra,pista,significado", *rows)))
    reply = await venue.client.post(f"/r/{table.code}/words", table.phones[0].headers, form)
    if reply.status != 303:
        raise Refused(f"a list got {reply.status}")


async def _compare(rooms: int, turns: int, core: int | None) -> against.Comparison:
    with redis_server() as one, redis_server() as other:
        async with (
            open_venue("app", one, rooms * SEATS, core) as with_lists,
            open_venue("app", other, rooms * SEATS, core) as with_packs,
        ):
            venues = with_lists, with_packs
            tables = [[Table(number) for number in range(rooms)] for _ in venues]
            for venue, seated in zip(venues, tables, strict=True):
                for number, table in enumerate(seated):
                    await table.sit_down(venue.client)
                    if venue is with_lists:
                        await _bring_a_full_list(venue, table)
                    for _ in range(SEATS + number % 19):  # to every stage of a round
                        await table.tap(venue.client)
            found = await against.compare(venues, tables, turns, against.RATE, against.TURN_SECONDS)
    found.ours.name, found.theirs.name = "full lists", "packs"
    return found


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--rooms", type=click.IntRange(1), default=57, help="Of eight, on each side.")
@click.option("--turns", type=click.IntRange(1), default=48, help="Of each side.")
def main(rooms: int, turns: int) -> None:
    """Plays rooms that each have a list of 5,000 words, in turns with rooms that have none."""
    core, results = machine.set_a_core_aside(), Results()
    gc.disable()  # a pause here would be charged to the server
    results.comparisons.append(asyncio.run(_compare(rooms, turns, core)))
    print(*report(results), f"Hardware: {machine.hardware()}.", sep="\n")


if __name__ == "__main__":
    main()
