"""Dealing and mixing, for every size of group."""

from collections import Counter
from math import ceil
from random import Random

import pytest

from app.game.rules.move import Move, World
from app.game.rules.phases import awaited
from app.game.rules.setup import Setup
from app.groups.rules.actions import apply
from app.groups.rules.dealing import collect, place
from app.groups.rules.door import open_group
from app.groups.rules.following import close, empty_room, follow
from app.groups.rules.state import Member
from tests.support.scenario import PACKS

SETUP = Setup.default("es-ES", PACKS)


def group_of(people, world):
    members = tuple(Member(n, f"Pupil {n}", f"phone-{n}") for n in range(1, people + 1))
    group = open_group("BCDFGH", "leader", SETUP, world.dice)
    return group.but(members=members, serial=people, version=1)


def rooms_of(group, world):
    return {t: follow(empty_room(group, t, SETUP), group, t, world) for t in group.tables}


def mixed(group, size, world, rooms):
    group = apply(group, Move("split", "leader", {"size": [str(size)]}), world)
    closed = {
        table: close(room, world) for table, room in zip(group.tables, rooms.values(), strict=True)
    }
    return place(collect(collect(group, closed), closed), (), world.dice)


@pytest.mark.parametrize("people", range(3, 121))
def test_everyone_has_one_seat_at_even_tables_and_keeps_their_points_through_every_mix(people):
    world = World(0, Random(people), PACKS)
    group, rooms, earned = group_of(people, world), {}, Counter()
    for size in world.dice.sample(range(4, 9), 5):
        group = mixed(group, size, world, rooms)
        assert Counter({member.id: member.points for member in group.members}) == earned
        rooms = rooms_of(group, world)
        seats = [player.device for room in rooms.values() for player in room.players]
        assert sorted(seats) == sorted(member.device for member in group.members)
        sizes = [len(room.players) for room in rooms.values()]
        assert min(sizes) >= 3
        assert max(sizes) - min(sizes) <= 1
        count, wanted = len(sizes), ceil(people / size)
        assert count == wanted or (count < wanted and people // (count + 1) < 3)
        assert [table.number for table in group.tables] == list(range(1, count + 1))
        assert all(room.player(room.host) and not awaited(room) for room in rooms.values())
        for table, room in rooms.items():
            points = {player.id: world.dice.randrange(9) for player in room.players}
            rooms[table] = room.but(table=room.table.but(points=points))
            earned.update(points)


def test_any_two_people_are_as_likely_to_meet_and_anyone_to_host():
    world = World(0, Random(0), PACKS)
    mates, hosts = Counter(), Counter()
    for _ in range(700):
        group = mixed(group_of(8, world), 4, world, {})
        first, *others = group.members
        mates.update(other.id for other in others if other.table == first.table)
        hosts.update(table.host for table in group.tables)
    assert (len(mates), len(hosts)) == (7, 8)
    assert all(250 < count < 350 for count in mates.values())
    assert all(135 < count < 215 for count in hosts.values())


def test_a_slow_worker_with_an_older_group_undoes_nothing():
    world = World(0, Random(0), PACKS)
    old = mixed(group_of(4, world), 4, world, {})
    ((table, room),) = rooms_of(old, world).items()
    new = apply(old, Move("remove", "leader", {"target": ["p2"]}), world).but(version=2)
    room = follow(room, new, table, world)
    assert not follow(room, old, table, world).player("p2")
