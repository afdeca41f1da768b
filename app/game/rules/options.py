"""The kinds of setting: how each is read from a form, and what the players are told of it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from app.game.rules.refusals import RoomRefusal, require
from app.game.words import text

Fields = Mapping[str, Sequence[str]]
Tile = Literal["rules", "words"]  # of the lobby, whose sheet has the option


class Choice(NamedTuple):
    label: str
    told: str = ""  # to the players, while it is chosen


@dataclass(frozen=True)
class Number:
    control: ClassVar[str] = "number"
    label: str
    allowed: range
    refusal: RoomRefusal
    offered: tuple[int, ...]  # for a tap; 0 is allowed if it is among them
    tile: Tile = "rules"

    def read(self, typed: Sequence[str] | None, old: object) -> object:
        if typed is None:
            return old
        digits = _first(typed).strip()
        is_number = digits.isdecimal() and len(digits) < 9
        require(
            is_number and (int(digits) in self.allowed or int(digits) in self.offered), self.refusal
        )
        return int(digits)

    def tells(self, value: object) -> str:
        return ""


@dataclass(frozen=True)
class Seconds(Number):
    control: ClassVar[str] = "seconds"


@dataclass(frozen=True)
class Switch:
    control: ClassVar[str] = "switch"
    offered: ClassVar[tuple[bool, ...]] = (True, False)
    label: str
    help: str
    told_if_off: str = ""  # for one that is normally on; any other tells its help while it is on
    tile: Tile = "rules"

    def read(self, typed: Sequence[str] | None, old: object) -> object:
        # A browser leaves an unticked box out.
        return _first(typed or ()).lower() not in ("", "off", "0", "false")

    def tells(self, value: object) -> str:
        if self.told_if_off:
            return "" if value else self.told_if_off
        return self.help if value else ""


@dataclass(frozen=True)
class Select:
    control: ClassVar[str] = "select"
    label: str
    choices: Mapping[object, Choice]
    help: str = ""
    tile: Tile = "rules"

    @property
    def offered(self) -> Collection[object]:
        return self.choices.keys()

    def read(self, typed: Sequence[str] | None, old: object) -> object:
        if typed is None:
            return old
        values = {str(value): value for value in self.choices}
        return values[one_of(_first(typed), values)]

    def tells(self, value: object) -> str:
        return self.choices[value].told


@dataclass(frozen=True)
class Categories:
    """Its choices are the operator's packs, which `Setup` checks it against."""

    control: ClassVar[str] = "categories"
    label: str
    tile: Tile = "words"

    def read(self, typed: Sequence[str] | None, old: object) -> object:
        return tuple(typed or ())

    def tells(self, value: object) -> str:
        return ""


Option = Number | Switch | Select | Categories


def one_of(value: str, allowed: Collection[str]) -> str:
    require(value in allowed, RoomRefusal.BAD_CHOICE, value=text.clean(value[:40]))
    return value


def _first(typed: Sequence[str]) -> str:
    return typed[0] if typed else ""
