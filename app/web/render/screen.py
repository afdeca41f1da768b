"""One viewer's screen, region by region from top to bottom. Templates get views, never a room."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from markupsafe import Markup, escape
from msgspec.structs import replace

from app.game.rules.options import Fields
from app.game.views.base import View
from app.game.views.card import Card
from app.game.views.options import Options
from app.game.views.people import People
from app.game.views.personal import Me, Outsider, Personal
from app.game.views.public_view import PublicView
from app.game.views.tasks import Point, ReadCard, Task, Vote, Wait, Watch, is_their_turn
from app.web.invites import Origin
from app.web.render import filters
from app.web.render.regions import CACHED, CODE, INSIDE, NAME, UNCACHED, URL

_OPTIONS_ON_SHOW = ("lobby", "result")  # in any other phase they are in the menu
_LONG_AGO_MS = 9999

Typed = Mapping[str, Fields]  # the fields of a refused action, by its name


class FormContext(View, frozen=True):
    """What the forms and folds of a screen need to know."""

    typed: Typed | None = None
    opened: str = ""  # the <details> that the page's address asks for
    reloads: bool = False  # by itself, if it has no JavaScript
    with_list: bool = False  # a long own list too, which updates leave out
    deal: int = 0
    step: int = 0
    seat: str = ""

    url = URL

    @property
    def is_plain(self) -> bool:
        """Whether what it draws is worth keeping."""
        return not (self.typed or self.with_list)

    def refused(self, action: str) -> Fields:
        return self.typed.get(action, {}) if self.typed else {}

    def value(self, action: str, field: str) -> str:
        return next(iter(self.refused(action).get(field, ())), "")


class Screen:
    def __init__(
        self,
        macros: Callable[[str], Any],
        stage: PublicView,
        personal: Personal,
        now: int,
        page: FormContext,
    ) -> None:
        self.macros, self.stage, self.scene, self.now = macros, stage, stage.scene, now
        self.phase = macros(f"phases/{stage.scene.phase}.html")
        self.me = me = personal if isinstance(personal, Me) else None
        self.outsider = personal if isinstance(personal, Outsider) else None
        self.task: Task = me.task if me else Watch(is_tv=personal is None)
        self.page = page  # does for regions whose forms carry no step, which all steps then share
        self.form = replace(page, deal=stage.deal, step=stage.step, seat=me.seat if me else "")
        self.draw = CACHED if page.is_plain else UNCACHED

    def html(self, roster: str, version: int, origin: Origin) -> str:
        html, code = "".join(self._regions(roster, version, origin)), self.stage.code
        return html.replace(URL, f"/r/{code}").replace(CODE, filters.code(code))

    def _regions(self, roster: str, version: int, origin: Origin) -> Iterator[str]:
        stage, me, frame = self.stage, self.me, self.macros("room/frame/screen.html")
        yield self._opening(frame, version)
        yield from self._bar()
        if self.outsider or stage.news or (me and (me.asks or me.resting or me.group_points)):
            notices = self.macros("room/frame/notices.html").notices
            yield notices(stage, me, self.outsider, self.form, self.now)
        if self.outsider and self.outsider.farewell:
            yield frame.seen_off(Markup(roster))
        else:
            yield self._middle(frame, origin)
            yield self._card(me) if me else ""
            yield roster
            yield from self._people(me.people) if me and me.people else ()
            yield from self._extras(me.options if me else None, origin)
            if stage.pace.host:
                yield self.draw.named(
                    frame.dock, stage.pace, "host", self.phase, self.task, self.form
                )
        yield "</main>"

    def _opening(self, frame: Any, version: int) -> str:
        stage, pace, verdict = self.stage, self.stage.pace, self.scene.verdict
        drawn = self.draw.of_any_room(
            frame.opening,
            pace.phase,
            pace.is_paused,
            pace.is_written or not pace.is_timed,
            is_their_turn(stage, self.task),
            verdict is not None,
            self.scene.outcome and self.scene.outcome.winner,
            self.form.seat,
        )
        age = min(max(self.now - verdict.closed_at, 0), _LONG_AGO_MS) if verdict else 0
        return drawn.format(deal=stage.deal, step=stage.step, version=version, age=age)

    def _bar(self) -> Iterator[str]:
        scene, me, shared = self.scene, self.me, self.draw.of_any_room
        bar = self.macros("room/frame/bar.html")
        yield '<div id="bar" class="bar">'
        is_one_person = me and not (me.menu and me.menu.is_shared)
        yield self.draw.named(bar.me, me.face, "name") if me and is_one_person else shared(bar.logo)
        yield shared(bar.round, scene.number, scene.settings.rounds)
        if me and me.options and scene.phase == "lobby":
            yield shared(bar.to_options)
        if me and me.menu:
            settings = None if scene.phase in _OPTIONS_ON_SHOW else scene.settings
            form = self.form if me.menu.host else self.page
            yield shared(self.macros("room/frame/menu.html").menu, me.menu, settings, form)
        elif not me and scene.phase != "lobby" and not scene.table:
            yield shared(bar.code)
        yield "</div>"

    def _middle(self, frame: Any, origin: Origin) -> str:
        draw, task, others = self.draw, self.task, (self.phase, self.task, self.form, origin)
        if self.scene.is_common:
            drawn = draw.named(frame.middle, self.scene, "host", *others, 0)
        else:
            now = self.now if self.scene.timer else 0
            drawn = draw.of_this_room(frame.middle, self.scene, *others, now)
        if isinstance(task, Vote | Point):
            voter = self.me.face.id if self.me and isinstance(task, Vote) else None
            suspects = [face for face in self.stage.candidates if face.id != voter]
            inside = [draw.named(self.phase.suspect, face, "name", self.form) for face in suspects]
            return drawn.replace(INSIDE, "".join(inside))
        if self.scene.verdict:
            ballots = self.macros("room/round/verdict.html").ballots
            return drawn.replace(INSIDE, draw.of_this_room(ballots, self.scene.verdict))
        return drawn

    def _card(self, me: Me) -> str:
        if me.card:
            macros, owner = self.macros("room/round/card.html"), me.face if me.seat else None
            unread = me.task if isinstance(me.task, ReadCard) else None
            reading = self._reading(macros.reading, me.card)
            # The tap that names its owner opens it, unless they came for a clue or a ballot.
            is_open = bool(owner) and isinstance(me.task, ReadCard | Wait)
            card = self.draw.of_any_room(macros.card, unread, owner, is_open, self.form)
            return card.replace(INSIDE, reading)
        if me.may_look:
            look_again = self.macros("room/shared_phone/handover.html").look_again
            return self.draw.of_this_room(look_again, self.scene, me.may_look, self.form)
        return ""

    def _reading(self, macro: Any, card: Card) -> str:
        """Most cards differ only by their words."""
        others = filters.fit(card.word), self.scene.settings
        if card.meaning or card.hint or card.partners:
            return self.draw.of_this_room(macro, card, *others)
        blank = replace(card, word=card.word and NAME, own_word=card.own_word and INSIDE)
        drawn = self.draw.of_any_room(macro, blank, *others)
        return drawn.replace(NAME, escape(card.word)).replace(INSIDE, escape(card.own_word))

    def _people(self, people: People) -> Iterator[str]:
        macros, page, named = self.macros("room/frame/people.html"), self.page, self.draw.named
        for person in people.persons:
            yield named(macros.sheet, person, "name", people.may_rename, not people.host, page)
        if people.host:
            is_open = page.opened.startswith("person-") and all(
                page.opened != f"person-{person.id}" for person in people.persons
            )
            yield named(macros.someone_else, people.host, "name", is_open, bool(self.scene.table))
        elif people.carriers is not None:
            guests = self.macros("room/host/guests.html")
            carriers = "".join([named(guests.carrier, face, "name") for face in people.carriers])
            seat = self.draw.of_any_room(guests.empty_seat, bool(carriers), page)
            yield seat.replace(INSIDE, carriers)

    def _extras(self, options: Options | None, origin: Origin) -> Iterator[str]:
        draw, scene = self.draw, self.scene
        if scene.outcome and scene.outcome.laps:
            retelling = self.macros("room/round/retelling.html").retelling
            yield draw.of_this_room(retelling, scene.outcome.laps)
        if scene.finale:
            yield draw.of_this_room(self.phase.recap, scene.finale, self.task)
        if scene.phase in _OPTIONS_ON_SHOW:
            reader = "host" if options else "player" if self.me or self.outsider else "tv"
            views = scene.settings, scene.next_impostor_count, reader, self.page
            terms = draw.of_any_room(self.phase.terms, *views)
            yield terms.replace(INSIDE, "".join(self._options(options, origin) if options else ()))
        if options and scene.phase == "lobby":
            yield draw.of_any_room(self.phase.tips, options.is_full, self.page, origin)

    def _options(self, options: Options, origin: Origin) -> Iterator[str]:
        draw, page, panel = self.draw, self.page, options.list_panel
        settings, own_list, saving = (
            self.macros(f"room/host/{name}.html") for name in ("settings", "own_list", "saving")
        )
        has_list = bool(panel.own.words)
        yield draw.of_any_room(settings.settings_form, options.settings, has_list, page)
        rest = draw.of_this_room if has_list or options.saved else draw.of_any_room
        yield rest(own_list.list_sheet, panel, options.settings.language, page)
        yield rest(saving.saving, options.saved, page, origin)
