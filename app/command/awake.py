"""The computer stays awake while people play, although nobody touches it."""

from typing import TYPE_CHECKING

import gevent
from gevent.event import Event

if TYPE_CHECKING:
    from flask import Flask, Response

IDLE_SECONDS = 30 * 60  # taps count, and not open pages: one may have been forgotten


def can_stay_awake() -> bool:
    from wakepy import keep

    with keep.running(on_fail="pass") as mode:
        is_active: bool = mode.active
    return is_active


def stay_awake_while_played(app: "Flask") -> None:
    from flask import request

    tapped = Event()

    @app.after_request
    def note_tap(response: "Response") -> "Response":
        if request.method == "POST" and response.status_code < 400:
            tapped.set()
        return response

    gevent.spawn(_hold_off_sleep, tapped)


def _hold_off_sleep(tapped: Event) -> None:
    from wakepy import keep  # it starts threads, so it loads after gevent's patch

    while tapped.wait():
        with keep.running(on_fail="pass"):
            while tapped.wait(IDLE_SECONDS):
                tapped.clear()
