"""Puts a room's screen together from its regions. Templates get views, never a room."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from app.game.rules.options import Fields
from app.game.views.base import Language, View
from app.game.views.people import People
from app.game.views.personal import Me, Options, Outsider, Personal
from app.game.views.public import Public
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.game.views.tasks import Point, ReadCard, Task, Vote, Watch
from app.web.http.invites import Origin
from app.web.render import filters
from app.web.render.regions import CACHED, CODE, INSIDE, UNCACHED, URL, Regions
from app.web.render.templates import Templates

_SAME_MOMENT_MS = 100
_OPTIONS_ON_SHOW = ("lobby", "result")  # in any other phase they are in the menu

Typed = Mapping[str, Fields]  # the fields of a refused action, by its name


class FormContext(View, frozen=True):
    """What the forms and folds of a screen need to know."""

    typed: Typed | None = None
    opened: str = ""  # the <details> that the page's address asks for
    reloads: bool = False  # by itself, if it has no JavaScript
    deal: int = 0
    step: int = 0
    seat: str = ""

    url = URL

    def refused(self, action: str) -> Fields:
        return self.typed.get(action, {}) if self.typed else {}

    def value(self, action: str, field: str) -> str:
        return next(iter(self.refused(action).get(field, ())), "")


_LIVE = FormContext()


class Renderer(NamedTuple):
    templates: Templates
    language: Language
    origin: Origin

    def screen(
        self, public: Public, personal: Personal, now: int, page: FormContext = _LIVE
    ) -> str:
        moment = now + -now % _SAME_MOMENT_MS if public.stage.has_clock else 0
        draw = _screen if page.typed else _screen_once
        roster = self.roster(public, personal)
        return draw(self, public.stage, roster, personal, public.room.version, moment, page)

    def roster(self, public: Public, personal: Personal) -> str:
        has_sheets = isinstance(personal, Me) and personal.people is not None
        return _roster(self.macros("room/frame/roster.html"), public.roster, has_sheets)

    def macros(self, name: str) -> Any:
        return self.templates.macros(name, self.language)


@lru_cache(maxsize=16)
def _roster(macros: Any, roster: Roster, has_sheets: bool) -> str:
    heading, shape = roster.heading, roster.heading.shape
    rows = [CACHED.named(macros.row, seat, seat.name, shape, has_sheets) for seat in roster.seats]
    draw = CACHED.of_this_room if heading.names else CACHED.of_any_room
    return draw(macros.roster, heading).replace(INSIDE, "".join(rows))


def _screen(
    renderer: Renderer,
    stage: Stage,
    roster: str,
    personal: Personal,
    version: int,
    now: int,
    page: FormContext,
) -> str:
    regions = _Screen(renderer, stage, personal, now, page).regions(roster, version)
    return "".join(regions).replace(URL, f"/r/{stage.code}")


_screen_once = lru_cache(maxsize=8)(_screen)  # a tap's reply is also the tapper's next event


class _Screen:
    """One viewer's regions, from top to bottom."""

    def __init__(
        self, renderer: Renderer, stage: Stage, personal: Personal, now: int, page: FormContext
    ) -> None:
        self.macros, self.origin = renderer.macros, renderer.origin
        self.stage, self.now, self.page = stage, now, page
        self.me = me = personal if isinstance(personal, Me) else None
        self.outsider = personal if isinstance(personal, Outsider) else None
        self.task: Task = me.task if me else Watch(is_tv=personal is None)
        self.seat = me.seat if me else ""
        # `page` does for regions whose forms carry no step, so that all steps share them.
        self.form = FormContext(
            page.typed, page.opened, page.reloads, stage.deal, stage.step, self.seat
        )
        self.draw: Regions = UNCACHED if page.typed else CACHED

    def regions(self, roster: str, version: int) -> Iterator[str]:
        stage, me, task, form, draw = self.stage, self.me, self.task, self.form, self.draw
        frame, phase = (
            self.macros("room/frame/screen.html"),
            self.macros(f"phases/{stage.phase}.html"),
        )
        yield draw.of_this_room(frame.opening, stage, version, self.seat)
        yield from self._bar()
        if self.outsider or stage.has_news or (me and (me.asks or me.resting)):
            notices = self.macros("room/frame/notices.html").notices
            yield notices(stage, me, self.outsider, form, self.now)
        if self.outsider and self.outsider.farewell:
            yield frame.seen_off(Markup(roster))
        else:
            main = draw.of_this_room(frame.main, phase, stage, task, form, self.origin, self.now)
            yield self._with_suspects(main, phase) if isinstance(task, Vote | Point) else main
            yield self._card(me) if me else ""
            yield roster
            yield from self._people(me.people) if me and me.people else ()
            if stage.phase in _OPTIONS_ON_SHOW:
                yield draw.of_any_room(
                    self.macros("room/frame/summary.html").summary, stage.settings
                )
            if hasattr(phase, "extras"):
                options = me.options if me else None
                fields = self._settings_fields(options) if options else ""
                yield draw.of_this_room(
                    phase.extras, stage, task, options, fields, form, self.origin
                )
            if stage.host:
                yield draw.named(frame.dock, stage.pace, stage.host, phase, task, form)
        yield "</main>"

    def _bar(self) -> Iterator[str]:
        stage, me, draw, bar = self.stage, self.me, self.draw, self.macros("room/frame/bar.html")
        yield '<div id="bar" class="bar">'
        if me and not (me.menu and me.menu.is_shared):
            yield draw.named(bar.me, me.face, me.face.name)
        else:
            yield draw.of_any_room(bar.logo)
        yield draw.of_any_room(bar.round, stage.number, stage.settings.rounds)
        if me and me.menu:
            form = self.form if me.menu.host else self.page
            settings = None if stage.phase in _OPTIONS_ON_SHOW else stage.settings
            menu = self.macros("room/frame/menu.html").menu
            drawn = draw.of_any_room(menu, me.menu, settings, CODE, form)
            yield drawn.replace(CODE, filters.code(stage.code))
        elif not me and stage.phase != "lobby":
            yield bar.room_code(stage.code)
        yield "</div>"

    def _with_suspects(self, main: str, phase: Any) -> str:
        voter = self.me.face.id if self.me and isinstance(self.task, Vote) else None
        suspects = [
            self.draw.named(phase.suspect, face, face.name, self.form)
            for face in self.stage.candidates
            if face.id != voter
        ]
        return main.replace(INSIDE, "".join(suspects))

    def _card(self, me: Me) -> str:
        if me.card:
            unread = me.task if isinstance(me.task, ReadCard) else None
            owner = me.face if me.seat else None
            card = self.macros("room/round/card.html")
            reading = self.draw.of_this_room(card.reading, me.card, self.stage.settings)
            drawn = self.draw.of_any_room(card.card, unread, owner, self.form)
            return drawn.replace(INSIDE, reading)
        if me.may_look:
            look_again = self.macros("room/shared_phone/handover.html").look_again
            return self.draw.of_this_room(look_again, self.stage, me.may_look, self.form)
        return ""

    def _people(self, people: People) -> Iterator[str]:
        macros, page, named = self.macros("room/frame/people.html"), self.page, self.draw.named
        for person in people.persons:
            yield named(macros.sheet, person, person.name, people.may_rename, not people.host, page)
        if people.host:
            own = [f"person-{person.id}" for person in people.persons]
            is_open = page.opened.startswith("person-") and page.opened not in own
            yield named(macros.someone_else, people.host, people.host.name, is_open)
        elif people.carriers is not None:
            guests = self.macros("room/host/guests.html")
            carriers = "".join([named(guests.carrier, face, face.name) for face in people.carriers])
            drawn = self.draw.of_any_room(guests.empty_seat, bool(carriers), page)
            yield drawn.replace(INSIDE, carriers)

    def _settings_fields(self, options: Options) -> Markup:
        fields, sent = self.macros("room/host/settings.html").fields, self.form.refused("settings")
        return Markup(
            self.draw.of_any_room(
                fields, options.settings, options.own_word_count > 0, sent or None
            )
        )
