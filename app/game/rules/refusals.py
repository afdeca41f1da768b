"""Reasons for saying no, each with the sentence that the player reads."""

from collections.abc import Collection
from enum import Enum, IntEnum


class Kind(IntEnum):
    """Numbered as HTTP numbers them."""

    NOT_ALLOWED = 403
    MISSING = 404
    WRONG_METHOD = 405
    UNTIMELY = 409
    TOO_BIG = 413
    BAD_VALUE = 422
    TOO_MANY = 429
    BROKEN = 500
    UNAVAILABLE = 503


def N_(text: str) -> str:
    """Marks a text for the translation catalogue; it is translated when shown."""
    return text


class Reason(Enum):
    """A member's name is its label in logs and metrics."""

    def __init__(self, kind: Kind, text: str) -> None:
        self.kind = kind
        self.text = text


class RoomRefusal(Reason):
    NOT_SEATED = Kind.NOT_ALLOWED, N_("You are not in this room. Join it first.")
    NOT_YOUR_SEAT = Kind.NOT_ALLOWED, N_("That seat is not on this device.")
    NOT_HOST = Kind.NOT_ALLOWED, N_("Only the host can do that.")
    NOT_IN_ROUND = Kind.NOT_ALLOWED, N_("You are not playing this round.")
    OUT = Kind.NOT_ALLOWED, N_("You are out of this round.")
    NOT_GUESSER = Kind.NOT_ALLOWED, N_("Only the caught impostor can guess.")
    NOT_CIVILIAN = Kind.NOT_ALLOWED, N_("Only someone who had the word can accept a guess.")
    REMOVED = Kind.NOT_ALLOWED, N_("The host removed you from this room.")
    OWN_CLUE = Kind.NOT_ALLOWED, N_("The host cannot strike their own clue.")
    NO_AUDIENCE = Kind.NOT_ALLOWED, N_("That can only be done in a room with an audience.")
    CREATOR_STAYS = Kind.NOT_ALLOWED, N_("Whoever created the room cannot be removed.")
    OWN_SEAT = Kind.NOT_ALLOWED, N_("The other players have to answer this one.")
    NOT_HOLDER = Kind.NOT_ALLOWED, N_("Only that seat’s phone or the host can say no.")
    BARRED = Kind.NOT_ALLOWED, N_("The host has barred this device from the room.")
    NOTHING_LOST = Kind.NOT_ALLOWED, N_("This device has no seat to take back.")
    HOST_STAYS = Kind.NOT_ALLOWED, N_("The host cannot become a guest. Hand over the role first.")
    ON_TRIAL = (
        Kind.NOT_ALLOWED,
        N_("The host’s seat changed phones, so that has to wait until a round has been played."),
    )
    SEAT_MOVED = Kind.NOT_ALLOWED, N_("A seat that has just changed phones cannot accept a guess.")
    NOT_WITNESS = Kind.NOT_ALLOWED, N_("Only those who were dealt a card can answer this one.")
    NOT_DEALT_IN = Kind.NOT_ALLOWED, N_("You can ask to be the host once you have been dealt in.")
    ALREADY_SEATED = Kind.NOT_ALLOWED, N_("You already have a seat in this room.")
    NOT_MEMBER = Kind.NOT_ALLOWED, N_("This table is part of a group. Join with the group’s code.")
    SET_BY_LEADER = Kind.NOT_ALLOWED, N_("At a group’s table, that is up to the leader.")
    NOT_OWNER = (
        Kind.NOT_ALLOWED,
        N_("This device cannot edit that set-up. Open its secret link, or make a copy."),
    )
    CROSS_SITE = Kind.NOT_ALLOWED, N_("That came from another website, so nothing was done.")
    UNKNOWN_ORIGIN = (
        Kind.NOT_ALLOWED,
        N_(
            "That came from another website, so nothing was done. If the game is behind a proxy, "
            "whoever runs it must set IMPOSTOR_PUBLIC_URL to its address."
        ),
    )
    NO_COOKIES = (
        Kind.NOT_ALLOWED,
        N_(
            "Your browser is blocking cookies, and the game needs one to know your seat. "
            "Allow cookies for this site, or open the link in another browser."
        ),
    )

    NO_ROOM = Kind.MISSING, N_("There is no room with that code. Check it, or ask for the link.")
    NO_SETUP = (
        Kind.MISSING,
        N_("This link has expired, was deleted or is not complete. Ask for it again."),
    )
    NO_LIST = Kind.MISSING, N_("This room has no list of its own.")
    NO_PAGE = Kind.MISSING, N_("There is nothing at this address.")
    WRONG_METHOD = Kind.WRONG_METHOD, N_("This address cannot be opened that way.")

    TOO_LATE = Kind.UNTIMELY, N_("Too late: the game has already moved on.")
    TOO_EARLY = Kind.UNTIMELY, N_("Too early: the game has not got there yet.")
    BETWEEN_ROUNDS = Kind.UNTIMELY, N_("That can only be changed between rounds.")
    ROOM_FULL = Kind.UNTIMELY, N_("The room is full: it already has 12 players.")
    TOO_FEW = Kind.UNTIMELY, N_("A round needs at least 3 players.")
    NOT_READY = (
        Kind.UNTIMELY,
        N_("Not ready yet: %(names)s. To start without someone, tap their face."),
    )
    ALREADY_VOTED = Kind.UNTIMELY, N_("You have already voted, and a vote is final.")
    ALREADY_ANSWERED = Kind.UNTIMELY, N_("You have already answered, and an answer is final.")
    HOST_MUST_PLAY = Kind.UNTIMELY, N_("Someone who is sitting out cannot host a table.")
    POINTING = Kind.UNTIMELY, N_("This round is decided by pointing, not by ballots.")
    BALLOTS = Kind.UNTIMELY, N_("This round is decided by ballots, not by pointing.")
    WORD_STAYS = (
        Kind.UNTIMELY,
        N_("The word can change only once a round, and not when playing with your own words."),
    )
    NOT_YOUR_TURN = Kind.UNTIMELY, N_("It is not your turn.")
    OTHER_CLUES = Kind.UNTIMELY, N_("This round’s clues are not given that way.")
    TOO_MANY_LAPS = Kind.UNTIMELY, N_("That is enough laps for one round. Call the vote.")
    TIMED = Kind.UNTIMELY, N_("This round has a timer: the vote opens when it runs out.")
    UNTIMED = Kind.UNTIMELY, N_("This round has no timer.")
    CLOCKS_PAUSED = Kind.UNTIMELY, N_("The leader has paused the clocks.")
    NO_GUESS = Kind.UNTIMELY, N_("There is no wrong guess to accept.")
    GUESS_PENDING = Kind.UNTIMELY, N_("That has to wait until the last guess is over.")
    TIMER_RUNNING = Kind.UNTIMELY, N_("You can ask to be the host once the timer stops.")
    TAKEOVER_PENDING = Kind.UNTIMELY, N_("Someone else is already asking to be the host.")
    ANSWERED = Kind.UNTIMELY, N_("That request is no longer waiting for an answer.")
    SETUP_CHANGED = (
        Kind.UNTIMELY,
        N_("This set-up has just been changed somewhere else. Check it, and try again."),
    )
    TOO_MANY_OWNED = Kind.UNTIMELY, N_("This device has %(most)s set-ups. Delete one first.")
    NO_WORDS = (
        Kind.UNTIMELY,
        N_("Those categories have no words in this language, or only hard ones. Choose others."),
    )

    TOO_BIG = Kind.TOO_BIG, N_("That is too big to send. The limit is %(most)s KB.")

    GARBLED = Kind.BAD_VALUE, N_("That did not arrive whole. Try again.")
    NO_CODE = Kind.BAD_VALUE, N_("Type the room’s six-letter code.")
    NAME_BLANK = Kind.BAD_VALUE, N_("Type a name first.")
    NAME_LONG = Kind.BAD_VALUE, N_("That name is too long. Use 20 characters at most.")
    NAME_TAKEN = Kind.BAD_VALUE, N_("There is already someone called %(name)s in the room.")
    NAME_KEPT = Kind.BAD_VALUE, N_("%(name)s has left, and that name is kept for them.")
    TITLE_BLANK = Kind.BAD_VALUE, N_("Type a title first.")
    TITLE_LONG = Kind.BAD_VALUE, N_("That title is too long. Use %(most)s characters at most.")
    OWN_CARRIER = Kind.BAD_VALUE, N_("Choose someone else’s phone.")
    NAME_COUNT = Kind.BAD_VALUE, N_("A game takes from 3 to 12 names.")
    NO_TARGET = Kind.BAD_VALUE, N_("Choose one of the players.")
    NO_CLUE = Kind.BAD_VALUE, N_("Choose one of the clues on show.")
    TARGET_GONE = Kind.BAD_VALUE, N_("That person is no longer in the room.")
    TIE_OF_ONE = Kind.BAD_VALUE, N_("A tie takes two or more. Tick everyone who tied.")
    SELF_VOTE = Kind.BAD_VALUE, N_("You cannot vote for yourself.")
    SELF_REMOVE = Kind.BAD_VALUE, N_("You cannot remove yourself. Leave the room instead.")
    GUESS_BLANK = Kind.BAD_VALUE, N_("Type a word first. You still have your guess.")
    GUESS_LONG = Kind.BAD_VALUE, N_("That guess is too long. Use %(most)s characters at most.")
    BAD_ROUNDS = Kind.BAD_VALUE, N_("Rounds must be a whole number from 1 to 99.")
    BAD_SECONDS = (
        Kind.BAD_VALUE,
        N_("The discussion must last from 30 to 900 seconds, or 0 for no timer."),
    )
    BAD_CHOICE = Kind.BAD_VALUE, N_("“%(value)s” is not one of the options.")
    NO_CATEGORY = Kind.BAD_VALUE, N_("Choose at least one category.")
    NO_OWN_WORDS = Kind.BAD_VALUE, N_("Add your own words before choosing them.")
    SIMILAR_OWN = (
        Kind.BAD_VALUE,
        N_("Your list has no column of similar words. Add one, or give the impostor no word."),
    )
    NO_FAMILIES = Kind.BAD_VALUE, N_("Those categories have no similar words. Add another.")

    TOO_MANY_ROOMS = Kind.TOO_MANY, N_("Too many new rooms from this network. Try again later.")
    TOO_MANY_SETUPS = Kind.TOO_MANY, N_("Too many links saved from this network. Try tomorrow.")
    TOO_MANY_LISTS = Kind.TOO_MANY, N_("Too many long lists from this network. Try again later.")
    TOO_MANY_CODES = Kind.TOO_MANY, N_("Too many wrong codes from this network. Wait a minute.")
    TOO_MANY_TAPS = Kind.TOO_MANY, N_("That is a lot of taps. Wait a moment and try again.")
    TOO_MANY_REQUESTS = Kind.TOO_MANY, N_("Too many people are waiting to get in. Try again soon.")
    TOO_MANY_ONLOOKERS = Kind.TOO_MANY, N_("Too many screens are watching this room.")

    BROKEN = Kind.BROKEN, N_("Something went wrong on our side. Try again.")
    STORE_DOWN = Kind.UNAVAILABLE, N_("The server is having a moment. Try again in a few seconds.")
    CANNOT_SAVE = (
        Kind.UNAVAILABLE,
        N_("The server cannot save: it is full, or its disk has failed. Tell whoever runs it."),
    )
    SERVER_FULL = Kind.UNAVAILABLE, N_("The server is very busy. Try again in a few seconds.")
    SETUPS_FULL = (
        Kind.UNAVAILABLE,
        N_("The server has no space for more links. You can still play, and download your list."),
    )
    SETUP_UNREADABLE = (
        Kind.UNAVAILABLE,
        N_("This server cannot read what that link holds. Ask for the server to be updated."),
    )
    LATER_FORMAT = (
        Kind.UNAVAILABLE,
        N_("This room was saved by a newer version of the game. Ask for the server to be updated."),
    )
    UNREADABLE = (
        Kind.UNAVAILABLE,
        N_("The server cannot read what it saved of this room. Create a new one to keep playing."),
    )


class Refusal(Exception):
    """`details` fill the sentence's blanks; they stay out of `args`, and so out of logs."""

    def __init__(self, why: Reason, **details: str | int) -> None:
        super().__init__(why.name)
        self.why = why
        self.details = details


class InGroup(Refusal):
    """The code is a group's, or that of a table of it that is over."""

    def __init__(self, group: str, devices: Collection[str] = ()) -> None:
        super().__init__(RoomRefusal.NO_ROOM)
        self.group = group
        self.devices = devices  # that sat at the table


def require(condition: object, why: Reason, **details: str | int) -> None:
    if not condition:
        raise Refusal(why, **details)
