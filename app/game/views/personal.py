"""One device's share of a screen: who it is, its task, and what else it may do."""

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Farewell, Player, Room
from app.game.rules.seats.petitions import SHUT_OUT
from app.game.state import Face
from app.game.views.asks import Asks, Claim, Knock, asks_of, claim_of, knock_of
from app.game.views.audience import AudiencePanel, audience_panel
from app.game.views.base import View, Viewer
from app.game.views.card import Card, card_of
from app.game.views.everyones_words import MyWords, my_words
from app.game.views.holder import Holder, holder_of
from app.game.views.lesson import lesson_to_show
from app.game.views.menu import Menu, menu_of
from app.game.views.options import Options, options_of
from app.game.views.people import People, people_of
from app.game.views.points import Points, points_of
from app.game.views.shared import SharedViews
from app.game.views.tasks import PassPhone, ReadCard, Task, dealt_in, is_their_turn, task_of
from app.game.words.word import Packs


class Me(View, frozen=True):
    face: Face
    task: Task
    card: Card | None
    is_host: bool  # the device is
    is_their_turn: bool
    words: MyWords | None
    lesson: str
    seat: str = ""  # set on a private screen of a shared phone, which has none of the rest
    may_look: tuple[Face, ...] = ()  # on a shared phone, those with a card to see again
    resting: tuple[Face, ...] = ()
    asks: Asks | None = None
    menu: Menu | None = None
    people: People | None = None
    options: Options | None = None
    audience: AudiencePanel | None = None
    points: Points | None = None
    group_points: int = 0  # between rounds at a group's table, if they are more than its scores say


class Outsider(View, frozen=True):
    """A device with no seat."""

    farewell: Farewell | None = None
    last_name: str = ""  # of the seat that it left, and can have again
    lost_name: str = ""  # of the seat that it can take back
    knock: Knock | None = None
    claim: Claim | None = None
    is_full: bool = False
    watch_id: str = ""  # of the audience, which a full room offers instead
    group: str = ""  # the only way to a seat, at a group's table
    sequel: str = ""  # the group that its host has gone on to lead

    @property
    def may_come_back(self) -> bool:
        return bool(self.last_name)

    @property
    def may_join(self) -> bool:
        return self.farewell not in SHUT_OUT

    @property
    def is_waiting(self) -> bool:
        return bool(self.knock or self.claim)


Personal = Me | Outsider | None  # the TV has none


def personal_of(shared: SharedViews, viewer: Viewer, packs: Packs) -> Personal:
    if not viewer.device:
        return None
    if holder := holder_of(shared.room, viewer):
        return _me(shared, holder, viewer, packs)
    return _outsider(shared.room, viewer.device)


def _outsider(room: Room, device: str) -> Outsider:
    petition = room.petition_of(device)
    if petition is None:
        left, loss = room.left_from(device), room.loss_of(device)
        is_full = len(room.players) == MAX_PLAYERS
        return Outsider(
            room.farewells.get(device),
            left[0].name if left else "",
            loss.owner.name if loss and room.farewells.get(device) != "removed" else "",
            is_full=is_full,
            watch_id=room.watch_id if is_full else "",
            group=room.table.group if room.table else "",
            sequel=next((notice.name for notice in room.notices if notice.kind == "to_group"), ""),
        )
    if petition.kind == "knock":
        return Outsider(knock=knock_of(room, petition))
    return Outsider(claim=claim_of(room, petition))


def _me(shared: SharedViews, holder: Holder, viewer: Viewer, packs: Packs) -> Me:
    room, player, is_shared = shared.room, holder.seats[0], holder.is_shared
    task = task_of(shared, holder, viewer, packs)
    with_cards = dealt_in(room, holder) if _gives_out_cards(shared, holder, task) else ()
    card = card_of(room.current, player.id, viewer, packs) if with_cards and not is_shared else None
    their_turn = is_their_turn(shared.public.phase, task)
    words = my_words(room, holder)
    lesson = "" if isinstance(task, PassPhone) else lesson_to_show(room, viewer)
    if holder.is_private:
        is_host = room.is_host(viewer.device)
        return Me(player.face, task, card, is_host, their_turn, words, lesson, seat=player.id)
    may_choose = holder.leads and room.phase in ("lobby", "result") and not room.table
    has_audience = holder.leads and room.watch_id
    return Me(
        player.face,
        task,
        card,
        holder.leads,
        their_turn,
        words,
        lesson,
        may_look=with_cards if is_shared else (),
        resting=tuple([seat.face for seat in holder.seats if seat.resting]),
        asks=asks_of(room, viewer.device) if room.petitions else None,
        menu=menu_of(shared, holder, task),
        people=people_of(room, holder),
        options=options_of(room) if may_choose else None,
        audience=audience_panel(room, may_end=may_choose) if has_audience else None,
        points=points_of(room, holder) if room.phase == "result" else None,
        group_points=_group_points(room, player) if room.table else 0,
    )


def _group_points(room: Room, player: Player) -> int:
    assert room.table is not None
    earlier = room.table.brought.get(player.id, 0) + room.table.points.get(player.id, 0)
    return earlier + player.score if earlier and room.phase not in IN_ROUND else 0


def _gives_out_cards(shared: SharedViews, holder: Holder, task: Task) -> bool:
    room = shared.room
    if not (holder.is_shared or holder.is_private):
        return room.phase in IN_ROUND
    if room.phase == "reveal":
        # Once confirmed it is gone, so that going back does not bring it up for the next person.
        return isinstance(task, ReadCard)
    if room.phase == "guess":  # the guesser may be holding it
        return not any(seat.id in shared.awaited for seat in room.seats_on(holder.seats[0].device))
    return room.phase in IN_ROUND
