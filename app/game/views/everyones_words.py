"""A device's part in everyone's words: those of its seat, or whom to hand it to."""

from app.game.rules.everyones_words import MAX_WORDS, is_asking_for_words
from app.game.rules.room import Room
from app.game.state import Face
from app.game.views.base import View
from app.game.views.holder import Holder


class MyWords(View, frozen=True):
    texts: tuple[str, ...] = ()
    unreadable: int = 0  # how many more were typed on another phone
    is_full: bool = False
    writers: tuple[Face, ...] = ()  # on a shared phone, in place of all the rest


def my_words(room: Room, holder: Holder) -> MyWords | None:
    if not is_asking_for_words(room):
        return None
    if holder.is_shared:
        return MyWords(writers=tuple(seat.face for seat in holder.seats))
    (seat,) = holder.seats
    texts = tuple(word.text for word in seat.readable_words)
    return MyWords(texts, len(seat.words) - len(texts), is_full=len(seat.words) == MAX_WORDS)
