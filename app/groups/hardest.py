"""The words that went worst become a set-up of the leader's own."""

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import require
from app.game.rules.saved_setup import MAX_TITLE
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.words.word import CUSTOM
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import Group
from app.groups.views.report import report_of
from app.web.my_setups import save_as_mine
from app.web.render.translation import gettext as _
from app.web.services import services

_KEPT = ("language", "rounds", "discussion_seconds", "hint")


def save_hardest(group: Group) -> str:
    """Returns the set-up's id. Its game is the classic one, which any list can be played as."""
    words = OwnList(report_of(*services().groups.with_rooms(group)).hardest)
    require(words.words, GroupRefusal.NO_HARD_WORDS)
    settings = Settings(categories=(CUSTOM,), **{n: getattr(group.settings, n) for n in _KEPT})
    title = " · ".join([_("Hardest words"), _source_of(words, group)])[:MAX_TITLE]
    return save_as_mine(Setup(settings, words), title, f"{group.code} {words.digest}")


def _source_of(words: OwnList, group: Group) -> str:
    """The set-up in play lends its title only if all the words are its own."""
    in_play = {word.key for word in services().groups.seating.setup_of(group).own_list.words}
    is_one_list = all(word.key in in_play for word in words.words)
    return group.title if group.title and is_one_list else group.code
