"""What the forms and folds of a screen need to know."""

from collections.abc import Mapping

from app.game.rules.options import Fields
from app.game.rules.settings import Settings
from app.game.views.base import View

Typed = Mapping[str, Fields]  # the fields of a refused action, by its name


class FormContext(View, frozen=True):
    code: str = ""
    deal: int = 0
    step: int = 0
    seat: str = ""  # on a shared phone, whose private screen this is
    typed: Typed | None = None
    opened: str = ""  # the <details> that the page's address asks for
    reloads: bool = False  # by itself, if it has no JavaScript
    with_list: bool = False  # a long own list too, which updates leave out

    @property
    def stepless(self) -> "FormContext":
        """For a fragment whose forms belong to no step of a round, so that it stays cached."""
        return FormContext(self.code, typed=self.typed, opened=self.opened, reloads=self.reloads)

    def refused(self, action: str) -> Fields:
        return self.typed.get(action, {}) if self.typed else {}

    def shown(self, option: str, settings: Settings) -> tuple[str, ...]:
        """Returns what was sent for an option, if that did not count, or else what is stored."""
        sent = self.refused("settings")
        has_counted = "partly" in sent and option not in self.refused("why")
        return tuple((settings.as_form() if has_counted or not sent else sent).get(option, ()))

    def value(self, action: str, field: str) -> str:
        return next(iter(self.refused(action).get(field, ())), "")
