"""The rarer controls, behind the bar's menu."""

from app.game.rules.room import Phase
from app.game.rules.seats.hosting import obstacle
from app.game.views.base import View
from app.game.views.holder import Holder
from app.game.views.public import Public
from app.game.views.tasks import Guess, Task, Wait


class HostMenu(View, frozen=True):
    phase: Phase
    locked: bool
    may_last_call: bool  # a host with nothing else to do has it in the dock instead


class Menu(View, frozen=True):
    is_shared: bool
    table: int  # its number, in a group
    host: HostMenu | None = None
    why_not_host: str = ""  # the sentence that says when they can ask for the role


def menu_of(public: Public, holder: Holder, task: Task) -> Menu:
    room, table = public.room, public.view.phase.table
    if holder.leads:
        may_last_call = public.view.controls.may_last_call and not isinstance(task, Wait | Guess)
        return Menu(holder.is_shared, table, HostMenu(room.phase, room.locked, may_last_call))
    why = obstacle(room, holder.seats[0])
    return Menu(holder.is_shared, table, why_not_host=why.text if why else "")
