"""The one thing that a phase asks of a screen."""

from typing import ClassVar, Literal

from app.game.rules.clues.kind import ShownClue
from app.game.rules.room import MIN_PLAYERS, Room
from app.game.rules.round.dealing import word_may_change
from app.game.rules.round.guess import ACCEPTABLE
from app.game.rules.round.quorum import last_call_may_cancel
from app.game.rules.round.state import Round
from app.game.state import Face
from app.game.views.base import View, Viewer
from app.game.views.card import own_form
from app.game.views.holder import Holder
from app.game.views.public import PhaseView
from app.game.views.shared import SharedViews
from app.game.words.word import Packs


class Task(View, frozen=True):
    kind: ClassVar[str]
    is_seated: ClassVar[bool] = True
    is_tv: ClassVar[bool] = False


class Watch(Task, frozen=True):
    """For a phone with no seat."""

    kind = "watch"
    is_seated = False


class WatchOnTv(Watch, frozen=True):
    is_tv = True
    watch_id: str = ""  # of the link that it shows in place of the room's code


class Invite(Task, frozen=True):
    kind = "invite"
    one_phone: bool
    can_start: bool


class GetReady(Task, frozen=True):
    kind = "get_ready"
    ready: bool
    resting: bool


class Wait(Task, frozen=True):
    """Nothing to tap, except for a host, who can move the game along."""

    kind = "wait"
    standing: Literal["playing", "out", "watching", "resting"]
    leads: bool
    last_call_may_cancel: bool = False  # told only to the host


class PassPhone(Task, frozen=True):
    kind = "pass_phone"
    to: tuple[Face, ...]


class ReadCard(Task, frozen=True):
    kind = "read_card"
    owner: Face | None  # named on a shared phone
    may_redeal: bool


class GiveClue(Task, frozen=True):
    kind = "give_clue"
    owner: Face | None  # named on a shared phone
    look: int


class AskForVote(Task, frozen=True):
    kind = "ask_for_vote"
    names: tuple[Face, ...]  # on a shared phone, those who have yet to


class Suspect(View, frozen=True):
    face: Face
    clues: tuple[ShownClue, ...]


class Vote(Task, frozen=True):
    kind = "vote"
    suspects: tuple[Suspect, ...]


class Point(Task, frozen=True):
    kind = "point"
    suspects: tuple[Suspect, ...]
    asks_who_tied: bool


class Guess(Task, frozen=True):
    kind = "guess"
    is_shared: bool


class SeeResult(Task, frozen=True):
    kind = "see_result"
    own_word: str
    may_accept: tuple[Face, ...]
    leads: bool
    enough_players: bool


class SeePodium(Task, frozen=True):
    kind = "see_podium"
    own_words: tuple[str, ...]  # one a round
    leads: bool


def task_of(shared: SharedViews, holder: Holder, viewer: Viewer, packs: Packs) -> Task:
    room, first = shared.room, holder.seats[0]
    awaited = [seat.face for seat in holder.seats if seat.id in shared.awaited]
    match room.phase:
        case "lobby" if holder.leads:
            one_phone = room.for_one_phone and len(holder.seats) == len(room.players)
            return Invite(one_phone, len(room.active) >= MIN_PLAYERS and not shared.awaited)
        case "lobby":
            return GetReady(first.ready, first.resting)
        case "reveal" | "clues" | "vote" if awaited and holder.is_shared:
            return PassPhone(tuple(awaited))
        case "reveal" if awaited:
            return ReadCard(first.face if holder.is_private else None, word_may_change(room))
        case "clues" if awaited:
            return GiveClue(first.face if holder.is_private else None, first.look)
        case "discussion" if askers := _may_ask_for_the_vote(room, holder):
            return AskForVote(askers if holder.is_shared else ())
        case "vote" if awaited:
            return Vote(_suspects(room.current, voter=first.id))
        case "vote" if holder.leads and room.current.settings.point_to_vote:
            matters = room.current.impostor_count > 1 or room.current.settings.tie == "revote"
            suspects = _suspects(room.current)
            return Point(suspects, asks_who_tied=matters and len(suspects) > 2)
        case "guess" if awaited:
            return Guess(holder.is_shared)
        case "result":
            return _see_result(room, holder, viewer, packs)
        case "final":
            own_words = (own_form(past.word, past.language, viewer, packs) for past in room.history)
            return SeePodium(tuple(own_words), holder.leads)
        case "reveal" | "clues" | "discussion" | "vote" | "verdict" | "guess":
            may_cancel = holder.leads and last_call_may_cancel(room, shared.awaited)
            if faces := dealt_in(room, holder):
                is_out = all(room.current.cast[face.id].out for face in faces)
                return Wait("out" if is_out else "playing", holder.leads, may_cancel)
            return Wait("resting" if first.resting else "watching", holder.leads, may_cancel)


def _suspects(round_: Round, voter: str = "") -> tuple[Suspect, ...]:
    faces = [round_.cast[player].face for player in round_.poll.candidates if player != voter]
    return tuple(
        Suspect(face, round_.clues_of(face.id))
        for face in sorted(faces, key=lambda face: face.look)
    )


def _may_ask_for_the_vote(room: Room, holder: Holder) -> tuple[Face, ...]:
    round_ = room.current
    if round_.settings.discussion_seconds or holder.leads or holder.is_private:
        return ()
    faces = dealt_in(room, holder)
    return tuple(f for f in faces if f.id in round_.still_in and f.id not in round_.want_vote)


def is_their_turn(phase: PhaseView, task: Task) -> bool:
    """Whether the room is waiting for this screen, in a game that is played at leisure."""
    if not phase.is_leisurely:
        return False
    if isinstance(task, Wait | SeeResult):
        return task.leads and phase.name in ("verdict", "result")
    return isinstance(task, ReadCard | PassPhone | GiveClue | AskForVote | Vote | Point | Guess)


def dealt_in(room: Room, holder: Holder) -> tuple[Face, ...]:
    cast = room.round.cast if room.round else {}
    return tuple([cast[seat.id].face for seat in holder.seats if seat.id in cast])


def _see_result(room: Room, holder: Holder, viewer: Viewer, packs: Packs) -> SeeResult:
    round_ = room.current
    may_judge = round_.ending in ACCEPTABLE
    judges = dealt_in(room, holder) if may_judge else ()
    return SeeResult(
        own_word=own_form(round_.word, round_.settings.language, viewer, packs),
        may_accept=tuple(face for face in judges if face.id not in round_.impostors + round_.moved),
        leads=holder.leads,
        enough_players=len(room.active) >= MIN_PLAYERS,
    )
