"""One device's share of a screen: its card, and what it may do."""

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, MIN_PLAYERS, Face, Farewell, Player, Room
from app.game.rules.round.dealing import word_may_change
from app.game.rules.table.door import vouchers
from app.game.rules.table.leaving import protection
from app.game.rules.word import Packs
from app.game.views.base import View, Viewer
from app.game.views.card import Card, card_of, own_form


class Ask(View, frozen=True):
    """A claim or a knock that this device may answer."""

    id: str
    kind: str
    name: str
    may_approve: bool = True


class Controls(View, frozen=True):
    """The host's. Each tuple is the choices of one form."""

    enough_players: bool
    all_ready: bool
    others: tuple[Face, ...]
    removable: tuple[Face, ...]
    restable: tuple[Face, ...]
    carriers: tuple[Face, ...]  # empty when the room is full
    own_word_count: int
    own_words: tuple[tuple[str, str], ...]  # word and hint; in the lobby only


class Me(View, frozen=True):
    face: Face
    seat: str  # set on a guest's or carrier's private screen; its forms carry it
    shared: bool  # the device has several seats and nobody is holding it in private
    one_phone: bool
    ready: bool
    resting: bool
    playing: bool  # some seat here is in the round
    awaited: bool
    card: Card | None
    may_redeal: bool
    may_take_host: bool
    own_word: str  # at the result
    pass_to: tuple[Face, ...]  # awaited on this device
    may_look: tuple[Face, ...]  # on this device, with a card to see again
    may_accept: tuple[Face, ...]
    resting_guests: tuple[Face, ...]
    asks: tuple[Ask, ...]
    controls: Controls | None


class Outsider(View, frozen=True):
    """A device with no seat."""

    farewell: Farewell | None = None
    waiting: str = ""  # the kind of its request
    name: str = ""


Personal = Me | Outsider | None


def personal_of(room: Room, viewer: Viewer, packs: Packs) -> Personal:
    if not viewer.device:
        return None
    seats = room.seats_on(viewer.device)
    if seats:
        return _me(room, seats, viewer, packs)
    for request in room.requests:
        if request.device == viewer.device:
            return Outsider(waiting=request.kind, name=request.name)
    return Outsider(farewell=room.farewells.get(viewer.device))


def _me(room: Room, seats: list[Player], viewer: Viewer, packs: Packs) -> Me:
    round_, in_round = room.round, room.phase in IN_ROUND
    holder = next((p for p in seats if p.id == viewer.seat), None) if len(seats) > 1 else None
    shared = len(seats) > 1 and holder is None
    player = holder or seats[0]
    here = seats if shared else [player]
    cast = [face for p in here if round_ and (face := round_.face(p.id))]
    awaited = tuple(p.face for p in here if p in room.awaited)
    passing = shared and room.phase in ("reveal", "vote")
    has_card = in_round and bool(cast) and not shared
    if holder and room.phase == "reveal" and not awaited:
        has_card = False  # so that going back does not bring it up for the next person
    is_host = room.is_host(viewer.device)
    return Me(
        face=player.face,
        seat=holder.id if holder else "",
        shared=shared,
        one_phone=len(seats) == len(room.players) >= MIN_PLAYERS,
        ready=player.ready and room.phase == "lobby",
        resting=player.resting,
        playing=bool(cast),
        awaited=bool(awaited) and not passing,
        card=card_of(room.current, player.id, viewer, packs) if has_card else None,
        may_redeal=room.phase == "reveal" and word_may_change(room.current),
        may_take_host=player.id != room.host and _may_take_host(room, player, is_host),
        own_word=_own_result(room, viewer),
        pass_to=awaited if passing else (),
        may_look=tuple(cast) if shared and in_round and room.phase != "reveal" else (),
        may_accept=_may_accept(room, cast),
        resting_guests=tuple(p.face for p in here[1:] if p.resting) if shared else (),
        asks=_asks(room, viewer.device, is_host) if room.requests else (),
        controls=_controls(room, seats) if is_host and not holder else None,
    )


def _may_take_host(room: Room, player: Player, is_host: bool) -> bool:
    if player.id == room.creator:
        return True
    return not (is_host or room.timer_runs or any(r.kind == "takeover" for r in room.requests))


def _own_result(room: Room, viewer: Viewer) -> str:
    if room.phase != "result":
        return ""
    round_ = room.current
    return own_form(round_.word, round_.word.form(round_.settings.language), round_, viewer)


def _may_accept(room: Room, cast: list[Face]) -> tuple[Face, ...]:
    if room.phase != "result" or room.current.ending != "missed":
        return ()
    return tuple(face for face in cast if face.id not in room.current.impostors)


def _asks(room: Room, device: str, is_host: bool) -> tuple[Ask, ...]:
    asks = []
    for request in room.requests:
        if request.kind == "knock" and is_host:
            asks.append(Ask(request.id, "knock", request.name))
        elif request.kind == "claim":
            may_approve = device in vouchers(room, request) and device not in request.approvals
            asks.append(Ask(request.id, "claim", request.name, may_approve))
    return tuple(asks)


def _controls(room: Room, own_seats: list[Player]) -> Controls:
    others = [p for p in room.players if p.id != room.host]
    has_space = len(room.players) < MAX_PLAYERS
    owners = [own_seats[0], *(p for p in room.players if not p.guest and p not in own_seats)]
    in_lobby = room.phase == "lobby"
    return Controls(
        enough_players=len(room.active) >= MIN_PLAYERS,
        all_ready=in_lobby and not room.awaited,
        others=tuple(p.face for p in others),
        removable=tuple(p.face for p in others if not protection(room, p)),
        restable=tuple(p.face for p in sorted(room.active, key=lambda p: p.id == room.host)),
        carriers=tuple(p.face for p in owners) if has_space else (),
        own_word_count=0 if room.phase in IN_ROUND else len(room.own_words),
        own_words=tuple((w.es, w.hint.es if w.hint else "") for w in room.own_words if in_lobby),
    )
