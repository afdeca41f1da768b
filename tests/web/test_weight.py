"""Tripwires for a mistake such as a library sent twice, in bytes on the wire with headers."""

import re
from contextlib import ExitStack
from itertools import count
from urllib.parse import quote

import pytest

from tests.support.classes import Class, Pupil
from tests.support.lines import line
from tests.support.phones import Party, Phone
from tests.support.scenario import NAMES

TICKS_A_ROUND = 75  # five minutes
TICK_BYTES = 40  # compressed
REQUEST_BYTES = 700
CHUNK_FRAMING = 8


def on_the_wire(response):
    headers = sum(len(name) + len(value) + 4 for name, value in response.headers.raw)
    return headers + response.num_bytes_downloaded


def test_all_that_a_hosts_room_page_ever_fetches_is_75_kb_at_most(game):
    host = Party(game.url, names=NAMES[:8]).host
    page = host.get(f"/r/{host.code}?lang=es")
    # Wherever the page names them, as a script may fetch some later.
    urls = {*re.findall(r"/static/[^\s\"'#]+", page.text), "/manifest.webmanifest"}
    files = [host.get(url) for url in {*urls, f"/r/{host.code}/qr.svg"}]
    assert any(".js" in url for url in urls) and all(file.status == 200 for file in files)
    with host.listen() as events:
        events.phase("lobby")
        total = sum(on_the_wire(each.response) for each in (page, events, *files))
    print(f"a host's page: {total} bytes")
    assert total <= 75_000


def test_the_home_and_invite_pages_are_one_small_request(game):
    code = Phone(game.url, "Maya").create().code
    for path in ("/", f"/r/{code}"):
        page = Phone(game.url, language="es").get(path)
        print(f"{path}: {on_the_wire(page.response)} bytes")
        assert not page.one("script[src], img, link[rel=stylesheet]")
        assert on_the_wire(page.response) <= 8_000


@pytest.mark.parametrize(
    ("clues", "action", "most"), [("written", "clue", 100_000), ("drawn", "stroke", 150_000)]
)
def test_a_round_of_eight_costs_any_phone_100_kb_at_most_or_150_with_the_longest_lines(
    game, clues, action, most
):
    party = Party(game.url, names=NAMES[:8], clues=clues)
    for phone in party.others:
        phone.tap("ready")
    spent = dict.fromkeys(party.phones, TICKS_A_ROUND * (TICK_BYTES + CHUNK_FRAMING))

    def tap(phone, action, **fields):
        reply = phone.post(f"/r/{party.code}/{action}", fields, headers={"HX-Request": "true"})
        assert reply.status == 200
        spent[phone] += REQUEST_BYTES + on_the_wire(reply.response)
        for listener, stream in streams.items():  # now, so that no event is merged with the next
            while stream.next()[0] == "tick":
                pass
            spent[listener] += CHUNK_FRAMING
        return reply

    with ExitStack() as stack:
        streams = {phone: stack.enter_context(phone.listen("?lang=es")) for phone in party.phones}
        for stream in streams.values():
            stream.phase("lobby")
        tap(party.host, "start")
        impostor = next(phone for phone in party.phones if not phone.look().word)
        for phone in party.phones:
            tap(phone, "confirm")
        turns = count()
        while giver := next((p for p in party.phones if p.look().offers(action)), None):
            points = line(next(turns), 200)
            spent[giver] += len(quote(points)) if clues == "drawn" else 0
            tap(giver, action, text=f"Lo que dice {giver.name}", points=points)
        tap(party.host, "call-vote")
        for phone in party.phones:
            suspect = next(p for p in (impostor, *party.phones) if p is not phone)
            tap(phone, "vote", target=party.ids[suspect.name])
        assert tap(impostor, "guess", word="nada de nada").phase == "result"
        costs = [spent[phone] + on_the_wire(stream.response) for phone, stream in streams.items()]
    print(f"a round of eight: {costs[0]} bytes for the host, {max(costs[1:])} for another")
    assert max(costs) <= most


def test_joining_a_group_is_one_small_request_and_waiting_adds_a_small_script_and_empty_replies(
    game,
):
    pupil = Pupil(game.url, "Ana", Class(game.url).code, language="es")
    form, waiting = pupil.visit(), pupil.enter()
    assert not form.one("script[src], img, link[rel=stylesheet]")
    assert max(on_the_wire(form.response), on_the_wire(waiting.response)) <= 8_000
    assert on_the_wire(pupil.get(waiting.one("script[src]")["src"]).response) <= 8_000
    poll = pupil.visit(f"?seen={waiting.one('[data-seen]')['data-seen']}")
    assert (poll.status, poll.text) == (204, "")
