"""Who sits where: dealing the tables, placing latecomers, and taking in a closed table's points."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from math import ceil
from operator import attrgetter
from random import Random

from app.game.rules.codes import draw_code
from app.game.rules.refusals import require
from app.game.rules.room import MAX_PLAYERS, MIN_PLAYERS, Room
from app.game.rules.round.tally import tally_of
from app.game.rules.table import PLAYS_KEPT, GroupTable, Share
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import TABLE_SIZES, Group, Member, Table

_USED_KEPT = 300


def table_counts(people: Sequence[Member]) -> dict[int, int]:
    """By size: fewer than it asks for, if one of them could not play."""
    playable = sum(not member.is_resting for member in people) // MIN_PLAYERS
    needed = ceil(len(people) / MAX_PLAYERS) if len(people) >= MIN_PLAYERS else 0
    return {size: max(needed, min(ceil(len(people) / size), playable)) for size in TABLE_SIZES}


def as_at_tables(group: Group, rooms: Sequence[Room]) -> Group:
    """Notes who has left or is sitting out just now, which only the rooms know."""
    left = {player.device for room in rooms for player in room.away}
    resting = {player.device for room in rooms for player in room.players if player.resting}
    for member in group.members:
        now = member.device in left, member.device in resting
        if member.table and now != (member.has_left, member.is_resting):
            group = group.with_member(member.but(has_left=now[0], is_resting=now[1]))
    return group


def unplaced(group: Group) -> list[Member]:
    """Those who are owed a table now."""
    is_on = group.mix and not group.has_ended and not any(t.is_closing for t in group.tables)
    return [member for member in group.present if not member.table] if is_on else []


def place(group: Group, away: Collection[str], dice: Random) -> Group:
    """Each to the smallest table with a seat, and the rest to new ones if they are enough.

    Those `away` have left their table, which keeps their seat.
    """
    left_over = []
    for member in unplaced(group):
        if table := _smallest(group, away):
            group = group.with_member(member.but(table=table.serial))
        else:
            left_over.append(member)
    dice.shuffle(left_over)
    left_over.sort(key=attrgetter("is_resting"))  # so they are spread out, and none is a host
    tables = table_counts(left_over)[group.size] if left_over else 0
    is_new_mix = not group.tables
    for first in range(tables):
        group = _with_new_table(group, left_over[first::tables], dice)
    return _with_shares(group, dice.getrandbits(48)) if is_new_mix else group


def _with_shares(group: Group, seed: int) -> Group:
    shares = (Share(seed, first, len(group.tables)) for first in count())
    return group.but(tables=tuple(table.but(share=next(shares)) for table in group.tables))


def _smallest(group: Group, away: Collection[str]) -> Table | None:
    sizes = {}
    for table in group.tables:
        members = group.members_at(table)
        if len(members) < MAX_PLAYERS:
            sizes[table] = sum(member.id not in away for member in members)
    # Nobody is sent to sit alone while there is company.
    return min(sizes, key=lambda table: sizes[table] or MAX_PLAYERS, default=None)


def _with_new_table(group: Group, members: list[Member], dice: Random) -> Group:
    number = next(n for n in count(1) if all(table.number != n for table in group.tables))
    table = Table(group.serial + 1, number, draw_code(dice), host=members[0].id)
    for member in members:
        group = group.with_member(member.but(table=table.serial))
    tables = sorted((*group.tables, table), key=attrgetter("number"))
    return group.but(serial=table.serial, tables=tuple(tables))


def with_another_code(group: Group, table: Table, dice: Random) -> Group:
    """Its own turned out to be taken."""
    return group.with_table(table.but(code=draw_code(dice))) if table in group.tables else group


def break_up(group: Group, table: Table) -> Group:
    """Its people will be placed as latecomers."""
    if table not in group.tables:
        return group
    others = (other for other in group.tables if other != table and not other.is_closing)
    seats = sum(MAX_PLAYERS - len(group.members_at(other)) for other in others)
    require(seats >= len(group.members_at(table)), GroupRefusal.NO_OTHER_TABLE)
    return closing(group, table)


def closing(group: Group, table: Table) -> Group:
    return group.with_table(table.but(is_closing=True)) if table in group.tables else group


def collect(group: Group, closed: Mapping[Table, Room | None]) -> Group:
    """A table leaves the group in the same change that takes its tally, so that counts once."""
    for table, room in closed.items():
        if table not in group.tables:
            continue
        tally = room.table if room else None
        for member in group.members_at(table):
            has_left = bool(room and room.farewells.get(member.device) == "left")
            is_resting = bool(tally and member.id in tally.resting)
            member = member.but(words=tally.unplayed.get(member.id, ()) if tally else ())
            group = group.with_member(member.but(table=0, has_left=has_left, is_resting=is_resting))
        used = dict.fromkeys((*group.used, *(room.used if room else ())))
        group = with_tallies(group, [tally] if tally else []).but(
            tables=tuple(other for other in group.tables if other != table),
            used=tuple(used)[-_USED_KEPT:],
        )
    return group


def with_tallies(group: Group, tallies: Iterable[GroupTable]) -> Group:
    """Adds the tables' words to the group, and their points to whoever won them."""
    members, plays = {member.id: member for member in group.members}, list(group.plays)
    for tally in tallies:
        plays += tally.plays
        for member in [members[seat] for seat in tally.points if seat in members]:
            members[member.id] = member.but(
                points=member.points + tally.points[member.id],
                rounds=member.rounds + tally.rounds.get(member.id, 0),
                left_behind={at: n for at, n in member.left_behind.items() if at != tally.serial},
            )
    return group.but(members=tuple(members.values()), plays=tuple(plays[-PLAYS_KEPT:]))


def as_it_stands(group: Group, rooms: Sequence[Room]) -> Group:
    """Returns the group with all that its open tables know. It is for showing, never for saving."""
    return with_tallies(as_at_tables(group, rooms), map(tally_of, rooms))
