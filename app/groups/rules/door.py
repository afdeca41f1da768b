"""Getting into a group, and back into it: as a member by a claim, as its leader by a key."""

from hmac import compare_digest
from random import Random

from app.game.rules.codes import ALPHABET
from app.game.rules.move import Move, World
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.seats.names import name_key, read_name
from app.game.rules.setup import Setup
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import MAX_MEMBERS, Choice, Claim, Farewell, Group, Member

_MARKS = range(10, 100)
_MAX_CLAIMS = 30
_MAX_LEADERS = 8


def open_group(code: str, device: str, setup: Setup, dice: Random, title: str = "") -> Group:
    return Group(code, setup.settings, 0, (device,), draw_key(dice)).playing(Choice(setup, title))


def draw_key(dice: Random) -> str:
    return "".join(dice.choices(ALPHABET, k=12))


def target(group: Group, move: Move) -> Member:
    member = group.member(move.get("target"))
    if member is None:
        raise Refusal(GroupRefusal.NO_MEMBER)
    return member


def require_free(group: Group, name: str, own: Member | None = None) -> None:
    key = name_key(name)
    for member in group.members:
        if name_key(member.name) == key and member != own:
            raise Refusal(GroupRefusal.NAME_IN_GROUP, name=member.name, member=member.id)


def renamed(group: Group, member: Member, typed: str) -> Member:
    name = read_name(typed)
    require_free(group, name, member)
    return member.but(name=name)


def may_rename(group: Group, member: Member) -> bool:
    """Themselves, until anyone else has been shown their name."""
    return not (group.mix or member.is_shown)


def _require_welcome(group: Group, device: str) -> None:
    require(device not in group.removed, GroupRefusal.PUT_OUT)
    require(device not in group.leaders, GroupRefusal.LEADS)
    require(not group.has_ended, GroupRefusal.GROUP_OVER)


def forget_claim(group: Group, device: str) -> Group:
    return group.but(
        claims=tuple(claim for claim in group.claims if claim.device != device),
        farewells={other: why for other, why in group.farewells.items() if other != device},
    )


def join(group: Group, move: Move, world: World) -> Group:
    if member := group.member_on(move.device):
        if may_rename(group, member) and "name" in move.fields:
            member = renamed(group, member, move.get("name"))
        return group.with_member(member.but(has_left=False))
    _require_welcome(group, move.device)
    name = read_name(move.get("name"))
    require_free(group, name)  # first: they may want that place back, even in a full group
    require(len(group.members) < MAX_MEMBERS, GroupRefusal.GROUP_FULL)
    member = Member(group.serial + 1, name, move.device)
    group = forget_claim(group, move.device)
    return group.but(serial=member.number, members=(*group.members, member))


def claim(group: Group, move: Move, world: World) -> Group:
    member, waiting = target(group, move), group.claim_of(move.device)
    if member.device == move.device or (waiting and waiting.member == member.id):
        return group
    _require_welcome(group, move.device)
    require(not group.member_on(move.device), GroupRefusal.IS_MEMBER)
    group = forget_claim(group, move.device)
    require(len(group.claims) < _MAX_CLAIMS, RoomRefusal.TOO_MANY_REQUESTS)
    mark = world.dice.choice([m for m in _MARKS if all(c.mark != m for c in group.claims)])
    asked = Claim(f"q{group.serial + 1}", member.id, move.device, mark)
    return group.but(serial=group.serial + 1, claims=(*group.claims, asked))


def withdraw(group: Group, move: Move, world: World) -> Group:
    return forget_claim(group, move.device)


def answer(group: Group, move: Move, world: World) -> Group:
    asked = next((claim for claim in group.claims if claim.id == move.get("request")), None)
    if asked is None:
        return group
    group = forget_claim(group, asked.device)
    if move.action == "deny":
        return turn_away(group, [asked])
    member = group.member(asked.member)
    assert member is not None
    group = group.with_member(member.but(device=asked.device, has_left=False))
    group = _with_farewell(group, member.device, "moved")
    return turn_away(group, [claim for claim in group.claims if claim.member == member.id])


def turn_away(group: Group, claims: list[Claim]) -> Group:
    for claim in claims:
        group = _with_farewell(forget_claim(group, claim.device), claim.device, "denied")
    return group


def _with_farewell(group: Group, device: str, why: Farewell) -> Group:
    return group.but(farewells=dict([*group.farewells.items(), (device, why)][-_MAX_CLAIMS:]))


def lead(group: Group, move: Move, world: World) -> Group:
    if move.device in group.leaders:
        return group
    require(not group.member_on(move.device), GroupRefusal.IS_MEMBER)
    typed = "".join(filter(str.isalnum, move.get("key"))).upper()
    require(compare_digest(typed.encode(), group.spare_key.encode()), GroupRefusal.WRONG_KEY)
    leaders = (*group.leaders, move.device)[-_MAX_LEADERS:]
    return forget_claim(group, move.device).but(leaders=leaders)


def change_key(group: Group, move: Move, world: World) -> Group:
    """For a key that was seen, or a device that was lost: only the sender goes on leading."""
    if move.get("key") not in ("", group.spare_key):
        return group
    return group.but(leaders=(move.device,), spare_key=draw_key(world.dice))
