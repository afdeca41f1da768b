"""One device's share of a screen: who it is, its task, and what else it may do."""

from app.game.rules.room import IN_ROUND, Farewell, Room
from app.game.rules.state import Face
from app.game.rules.table.door import vouchers
from app.game.rules.word import Packs
from app.game.views.base import View, Viewer
from app.game.views.card import Card, card_of
from app.game.views.controls import Controls, controls_of
from app.game.views.holder import Holder, holder_of
from app.game.views.public import Public
from app.game.views.tasks import ReadCard, Task, dealt_in, task_of


class Ask(View, frozen=True):
    """A claim or a knock that this device may answer."""

    id: str
    kind: str
    name: str
    may_approve: bool = True


class Menu(View, frozen=True):
    is_shared: bool
    may_take_host: bool
    resting_guests: tuple[Face, ...]


class Me(View, frozen=True):
    face: Face
    seat: str  # set on a private screen of a shared phone; its forms carry it
    resting: bool
    task: Task
    card: Card | None
    may_look: tuple[Face, ...]  # on a shared phone, those with a card to see again
    asks: tuple[Ask, ...]
    menu: Menu
    controls: Controls | None


class Outsider(View, frozen=True):
    """A device with no seat."""

    farewell: Farewell | None = None
    waiting: str = ""  # the kind of its petition
    name: str = ""


Personal = Me | Outsider | None  # the TV has none


def personal_of(public: Public, viewer: Viewer, packs: Packs) -> Personal:
    room = public.room
    if not viewer.device:
        return None
    if holder := holder_of(room, viewer):
        return _me(public, holder, viewer, packs)
    for petition in room.petitions:
        if petition.device == viewer.device:
            return Outsider(waiting=petition.kind, name=petition.name)
    return Outsider(farewell=room.farewells.get(viewer.device))


def _me(public: Public, holder: Holder, viewer: Viewer, packs: Packs) -> Me:
    room, player = public.room, holder.seats[0]
    task = task_of(public, holder, viewer)
    with_cards = dealt_in(room, holder) if room.phase in IN_ROUND else ()
    if room.phase == "reveal" and (holder.is_shared or holder.is_private):
        # Once confirmed it is gone, so that going back does not bring it up for the next person.
        with_cards = with_cards if isinstance(task, ReadCard) else ()
    has_card = with_cards and not holder.is_shared
    return Me(
        face=player.face,
        seat=player.id if holder.is_private else "",
        resting=player.resting,
        task=task,
        card=card_of(room.current, player.id, viewer, packs) if has_card else None,
        may_look=with_cards if holder.is_shared else (),
        asks=_asks(room, viewer.device) if room.petitions else (),
        menu=_menu(public, holder),
        controls=controls_of(room, holder) if holder.leads else None,
    )


def _menu(public: Public, holder: Holder) -> Menu:
    room, (player, *guests) = public.room, holder.seats
    may_ask = not (holder.leads or room.timer_runs or public.stage.takeover)
    return Menu(
        is_shared=holder.is_shared,
        may_take_host=player.id != room.host and (player.id == room.creator or may_ask),
        resting_guests=tuple([guest.face for guest in guests if guest.resting]),
    )


def _asks(room: Room, device: str) -> tuple[Ask, ...]:
    asks = []
    for petition in room.petitions:
        if petition.kind == "knock" and room.is_host(device):
            asks.append(Ask(petition.id, "knock", petition.name))
        elif petition.kind == "claim":
            may_approve = device in vouchers(room, petition) and device not in petition.approvals
            asks.append(Ask(petition.id, "claim", petition.name, may_approve))
    return tuple(asks)
