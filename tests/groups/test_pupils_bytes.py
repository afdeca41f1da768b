"""A pupil's own pages keep the budgets of a room's, on the wire from the real command."""

from tests.support.classes import Class, Pupil
from tests.web.test_weight import on_the_wire


def test_joining_is_one_small_request_and_waiting_adds_a_small_script_and_empty_replies(game):
    pupil = Pupil(game.url, "Ana", Class(game.url).code, language="es")
    form, waiting = pupil.visit(), pupil.enter()
    assert not form.one("script, img, link[rel=stylesheet]")
    assert max(on_the_wire(form.response), on_the_wire(waiting.response)) <= 5_000
    assert on_the_wire(pupil.get(waiting.one("script")["src"]).response) <= 1_000
    poll = pupil.visit(f"?seen={waiting.one('[data-seen]')['data-seen']}")
    assert (poll.status, poll.text) == (204, "")
