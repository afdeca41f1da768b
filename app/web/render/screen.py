"""One viewer's screen and roster, for a page, a reply or a stream. Templates never get a room."""

from typing import Any

from flask import render_template
from msgspec.structs import replace

from app.game.views.personal import Me, Outsider, Personal
from app.game.views.public import Public
from app.game.views.tasks import Watch, WatchOnTv
from app.web.invites import origin
from app.web.render.form_context import FormContext
from app.web.render.fragments import fragment

_NOTHING_OPEN = FormContext()
_MOMENT_MS = 100  # the time is rounded up to this, so that a room's pages share a clock's fragment


def screen(public: Public, personal: Personal, now: int, form: FormContext = _NOTHING_OPEN) -> str:
    return render_template("room/screen.html", **screen_values(public, personal, now, form))


def roster(public: Public, personal: Personal) -> str:
    has_sheets = _has_sheets(personal)
    return str(fragment("room/frame/roster.html", roster=public.roster, has_sheets=has_sheets))


def screen_values(
    public: Public, personal: Personal, now: int, form: FormContext
) -> dict[str, Any]:
    """All that room/screen.html is given."""
    view, me = public.view, personal if isinstance(personal, Me) else None
    return {
        "phase": view.phase,
        "controls": view.controls,
        "news": view.news,
        "roster": public.roster,
        "version": public.room.version,
        "now": now + -now % _MOMENT_MS,
        "origin": origin(),
        "me": me,
        "outsider": personal if isinstance(personal, Outsider) else None,
        "task": me.task if me else Watch() if personal else WatchOnTv(),
        "has_sheets": _has_sheets(personal),
        "form": replace(
            form, code=view.code, deal=view.deal, step=view.step, seat=me.seat if me else ""
        ),
    }


def _has_sheets(personal: Personal) -> bool:
    """Whether a tap on a face in the roster has anything to open."""
    return isinstance(personal, Me) and personal.people is not None
