"""A group as seen from a device that neither leads it nor sits at one of its tables."""

from typing import Literal

from app.game.views.base import View
from app.groups.rules.door import may_rename
from app.groups.rules.state import Farewell, Group
from app.groups.views.podium import Podium, podium_of

Standing = Literal["stranger", "removed", "claiming", "left", "waiting", "late", "ended"] | Farewell


class Visit(View, frozen=True):
    standing: Standing
    id: str = ""
    name: str = ""  # their own, or the one that they claim
    mark: int = 0
    may_rename: bool = False
    podium: Podium | None = None


def visit_of(group: Group, device: str, *, has_left_table: bool = False) -> Visit:
    if member := group.member_on(device):
        if group.has_ended:
            return Visit("ended", member.id, podium=podium_of(group, member))
        if member.has_left or has_left_table:
            return Visit("left", member.id, member.name)
        standing: Standing = "late" if group.mix else "waiting"
        return Visit(standing, member.id, member.name, may_rename=may_rename(group, member))
    if (claim := group.claim_of(device)) and (claimed := group.member(claim.member)):
        return Visit("claiming", name=claimed.name, mark=claim.mark)
    if device in group.removed:
        return Visit("removed")
    if group.has_ended:
        return Visit("ended")
    return Visit(group.farewells.get(device, "stranger"))
