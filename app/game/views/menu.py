"""The rarer controls, behind the bar's menu."""

from msgspec.structs import replace

from app.game.rules.room import IN_ROUND, MIN_PLAYERS, Phase
from app.game.rules.round.quorum import last_call_may_cancel, leaving_may_cancel
from app.game.rules.seats.hosting import obstacle
from app.game.views.base import View
from app.game.views.holder import Holder
from app.game.views.people import has_seat_to_give
from app.game.views.shared import SharedViews
from app.game.views.tasks import Guess, Task, Wait


class HostMenu(View, frozen=True):
    phase: Phase
    locked: bool
    may_last_call: bool  # a host with nothing else to do has it in the dock instead
    last_call_may_cancel: bool
    is_on_trial: bool
    has_audience: bool


class Menu(View, frozen=True):
    is_shared: bool
    table: int  # its number, in a group
    leaving_may_cancel: bool
    leaving_gives_up: bool  # the last guess
    may_rest: bool  # a phone with other people to see to has it among them instead
    has_last_result: bool
    adds_guests: str  # the host's name, for the others, while there is a seat to give
    host: HostMenu | None = None
    why_not_host: str = ""  # the sentence that says when they can ask for the role
    hints_at_takeover: bool = False


def menu_of(shared: SharedViews, holder: Holder, task: Task) -> Menu:
    room, phase = shared.room, shared.public.phase
    is_alone = not (holder.leads or holder.is_shared)
    menu = Menu(
        holder.is_shared,
        phase.table,
        leaving_may_cancel(room, [seat.id for seat in holder.seats]),
        leaving_gives_up=isinstance(task, Guess),
        may_rest=is_alone and room.phase in IN_ROUND and not holder.seats[0].resting,
        has_last_result=phase.has_last_result,
        adds_guests=phase.host if has_seat_to_give(room) and not holder.leads else "",
    )
    if holder.leads:
        may_last_call = shared.public.controls.may_last_call and not isinstance(task, Wait | Guess)
        is_risky = may_last_call and last_call_may_cancel(room, shared.awaited)
        host = HostMenu(
            room.phase,
            room.locked,
            may_last_call,
            is_risky,
            room.host_on_trial,
            bool(room.watch_id),
        )
        return replace(menu, host=host)
    if why := obstacle(room, holder.seats[0]):
        return replace(menu, why_not_host=why.text)
    return replace(menu, hints_at_takeover=_waits_for_the_host(shared))


def _waits_for_the_host(shared: SharedViews) -> bool:
    room = shared.room
    if room.phase in ("verdict", "result", "final"):
        return True
    if room.phase == "lobby":
        return not shared.awaited and len(room.active) >= MIN_PLAYERS
    return {room.seated(seat).device for seat in shared.awaited} == {room.seated(room.host).device}
