"""Every action on a group, and the leader's own rules. A repeat returns the group unchanged."""

from collections.abc import Callable

from app.game.rules.move import Move, World
from app.game.rules.refusals import require
from app.game.rules.room import MIN_PLAYERS
from app.groups.rules import door
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import TABLE_SIZES, Group

_REMOVALS_KEPT = 500

Rule = Callable[[Group, Move, World], Group]


def split(group: Group, move: Move, world: World) -> Group:
    """Only the intent. The new tables are dealt once the old ones have given up their points."""
    if move.get("mix") not in ("", str(group.mix)):
        return group
    require(not group.has_ended, GroupRefusal.GROUP_OVER)
    require(move.get("size") in map(str, TABLE_SIZES), GroupRefusal.BAD_SIZE)
    require(len(group.present) >= MIN_PLAYERS, GroupRefusal.SMALL_GROUP)
    return _closing_all(group).but(mix=group.mix + 1, size=int(move.get("size")))


def end(group: Group, move: Move, world: World) -> Group:
    return _closing_all(group).but(has_ended=True, claims=())


def _closing_all(group: Group) -> Group:
    tables = tuple(table.but(is_closing=True) for table in group.tables)
    return group.but(tables=tables, is_paused=False)


def set_clocks(group: Group, move: Move, world: World) -> Group:
    require(not group.has_ended, GroupRefusal.GROUP_OVER)
    return group.but(is_paused=move.action == "pause")


def show_names(group: Group, move: Move, world: World) -> Group:
    """Not those of people who came after `last`, the last whom the leader's page knew of."""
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


ANYONES: dict[str, Rule] = {
    "join": door.join,
    "claim": door.claim,
    "withdraw": door.withdraw,
    "lead": door.lead,
}
LEADERS: dict[str, Rule] = {
    "split": split,
    "pause": set_clocks,
    "resume": set_clocks,
    "show-names": show_names,
    "approve": door.answer,
    "deny": door.answer,
    "rename": rename,
    "remove": remove,
    "change-key": door.change_key,
    "end": end,
}
ON_TABLES = ("advance", "start")  # the leader's too; they change rooms
ACTIONS = (*ANYONES, *LEADERS, *ON_TABLES)


def authorise(group: Group, move: Move) -> None:
    require(move.action in ANYONES or move.device in group.leaders, GroupRefusal.NOT_LEADER)


def apply(group: Group, move: Move, world: World) -> Group:
    authorise(group, move)
    return (ANYONES | LEADERS)[move.action](group, move, world)
