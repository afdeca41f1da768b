"""One viewer's screen and roster, for a page, a reply or a stream. Templates never get a room."""

from typing import Any

from flask import render_template
from msgspec.structs import replace

from app.game.views.personal import Me, Outsider, Personal
from app.game.views.shared import SharedViews
from app.game.views.tasks import Watch, WatchOnTv
from app.web.invites import origin
from app.web.render.form_context import FormContext
from app.web.render.fragments import fragment
from app.web.services import services

_NOTHING_OPEN = FormContext()
_MOMENT_MS = 100  # the time is rounded up to this, so that a room's pages share a clock's fragment


def screen(
    shared: SharedViews, personal: Personal, now: int, form: FormContext = _NOTHING_OPEN
) -> str:
    return render_template("room/screen.html", **screen_values(shared, personal, now, form))


def roster(shared: SharedViews, personal: Personal) -> str:
    has_sheets = _has_sheets(personal)
    html = fragment("room/frame/roster.html", roster=shared.roster, has_sheets=has_sheets)
    if shared.exhibit and shared.room.phase == "clues":
        html += fragment("room/round/exhibit_update.html", exhibit=shared.exhibit)
    return str(html)


def screen_values(
    shared: SharedViews, personal: Personal, now: int, form: FormContext
) -> dict[str, Any]:
    """All that room/screen.html is given."""
    public, me = shared.public, personal if isinstance(personal, Me) else None
    return {
        "phase": public.phase,
        "controls": public.controls,
        "news": public.news,
        "roster": shared.roster,
        "exhibit": shared.exhibit,
        "split": services().audiences.split(shared.room),
        "viewers": services().audiences.size(shared.room) if me and me.audience else None,
        "version": shared.room.version,
        "now": now + -now % _MOMENT_MS,
        "origin": origin(),
        "me": me,
        "outsider": personal if isinstance(personal, Outsider) else None,
        "task": me.task if me else Watch() if personal else WatchOnTv(),
        "has_sheets": _has_sheets(personal),
        "form": replace(
            form, code=public.code, deal=public.deal, step=public.step, seat=me.seat if me else ""
        ),
    }


def _has_sheets(personal: Personal) -> bool:
    """Whether a tap on a face in the roster has anything to open."""
    return isinstance(personal, Me) and personal.people is not None and not personal.people.in_round
