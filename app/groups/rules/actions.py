"""Every action on a group, and the leader's own rules. A repeat returns the group unchanged."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import MIN_PLAYERS
from app.groups.rules import door
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import TABLE_SIZES, Group

_REMOVALS_KEPT = 500

Rule = Callable[[Group, Move, World], Group]


def split(group: Group, move: Move, world: World) -> Group:
    """Notes only the intent. The new tables are dealt once the old ones have been collected."""
    if move.get("mix") not in ("", str(group.mix)):
        return group
    require(not group.has_ended, GroupRefusal.GROUP_OVER)
    require(move.get("size") in map(str, TABLE_SIZES), GroupRefusal.BAD_SIZE)
    require(len(group.present) >= MIN_PLAYERS, GroupRefusal.SMALL_GROUP)
    return _closing_all(group).but(mix=group.mix + 1, size=int(move.get("size")))


def choose(group: Group, move: Move, world: World) -> Group:
    """Once there are tables, what is played changes only with a mix."""
    require(not (group.mix or group.has_ended), RoomRefusal.TOO_LATE)
    return group


def end(group: Group, move: Move, world: World) -> Group:
    return _closing_all(group).but(has_ended=True, claims=())


def _closing_all(group: Group) -> Group:
    tables = tuple(table.but(is_closing=True) for table in group.tables)
    return group.but(tables=tables, is_paused=False)


def set_clocks(group: Group, move: Move, world: World) -> Group:
    require(not group.has_ended, GroupRefusal.GROUP_OVER)
    return group.but(is_paused=move.action == "pause")


def show_names(group: Group, move: Move, world: World) -> Group:
    """Leaves out those who came after `last`, the last whom the leader's page knew of."""
    last = move.get("last")
    newest = int(last) if last.isdecimal() and len(last) < 10 else group.serial
    members = (m.but(is_shown=True) if m.number <= newest else m for m in group.members)
    return group.but(members=tuple(members))


def rename(group: Group, move: Move, world: World) -> Group:
    member = door.renamed(group, door.target(group, move), move.get("name"))
    return group.with_member(member.but(is_shown=True))


def remove(group: Group, move: Move, world: World) -> Group:
    member = group.member(move.get("target"))
    if member is None:
        were_given = (f"p{number}" for number in range(1, group.serial + 1))
        require(move.get("target") in were_given, GroupRefusal.NO_MEMBER)
        return group
    group = door.turn_away(group, [claim for claim in group.claims if claim.member == member.id])
    return group.but(
        members=tuple(other for other in group.members if other != member),
        removed=(*group.removed, member.device)[-_REMOVALS_KEPT:],
    )


class GroupAction(NamedTuple):
    rule: Rule | None  # an action that needs the tables' rooms has its steps in `Groups.act`
    who: Literal["anyone", "leader"]


ACTIONS = {
    "join": GroupAction(door.join, "anyone"),
    "claim": GroupAction(door.claim, "anyone"),
    "withdraw": GroupAction(door.withdraw, "anyone"),
    "lead": GroupAction(door.lead, "anyone"),
    "choose": GroupAction(choose, "leader"),
    "split": GroupAction(split, "leader"),
    "pause": GroupAction(set_clocks, "leader"),
    "resume": GroupAction(set_clocks, "leader"),
    "show-names": GroupAction(show_names, "leader"),
    "approve": GroupAction(door.answer, "leader"),
    "deny": GroupAction(door.answer, "leader"),
    "rename": GroupAction(rename, "leader"),
    "remove": GroupAction(remove, "leader"),
    "change-key": GroupAction(door.change_key, "leader"),
    "end": GroupAction(end, "leader"),
    "advance": GroupAction(None, "leader"),
    "start": GroupAction(None, "leader"),
    "move": GroupAction(None, "leader"),
    "make-host": GroupAction(None, "leader"),
}


def authorise(group: Group, move: Move) -> None:
    is_allowed = ACTIONS[move.action].who == "anyone" or move.device in group.leaders
    require(is_allowed, GroupRefusal.NOT_LEADER)


def apply(group: Group, move: Move, world: World) -> Group:
    authorise(group, move)
    rule = ACTIONS[move.action].rule
    assert rule is not None
    return rule(group, move, world)
