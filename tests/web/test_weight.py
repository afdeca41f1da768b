"""Byte budgets, counted on the wire with headers, from the real command."""

import re
from contextlib import ExitStack
from itertools import product

import pytest

from app.languages import LANGUAGES
from tests.support.phones import Party, Phone
from tests.support.scenario import NAMES

TICKS_A_ROUND = 75  # five minutes
TICK = len('event:tick\ndata:{"version":1800000000000,"remaining_ms":180000}\n\n') + 5
CHUNK_FRAMING = 8


def on_the_wire(response):
    headers = sum(len(name) + len(value) + 4 for name, value in response.headers.raw)
    return headers + response.num_bytes_downloaded


@pytest.mark.parametrize(("phase", "language"), [("vote", "es"), *product(["lobby"], LANGUAGES)])
def test_a_cold_room_page_is_45_kb_at_most_and_its_script_28(game, phase, language):
    party = Party(game.url, names=NAMES[:8])
    host = (party if phase == "lobby" else party.to_vote()).host
    page = host.get(f"/r/{host.code}?lang={language}")
    linked = page.html.select(
        "script[src], img, link[rel=stylesheet][href], [rel=icon], [rel=manifest]"
    )
    urls = [tag.get("src") or tag["href"] for tag in linked]
    files = {url: host.get(url) for url in urls if not url.startswith("data:")}
    styles = next(file.text for url, file in files.items() if ".css" in url)
    files.update((url, host.get(url)) for url in re.findall(r"url\((/.+?)\)", styles))
    sizes = {url: on_the_wire(file.response) for url, file in files.items()}
    with host.listen() as events:
        events.phase(phase)
        total = on_the_wire(page.response) + sum(sizes.values()) + on_the_wire(events.response)
    script = sum(size for url, size in sizes.items() if ".js" in url)
    print(f"cold {phase} page in {language}: {total} bytes, of which script {script}")
    assert all(file.status == 200 for file in files.values())
    assert 0 < script <= 28_000
    assert total <= 45_000


def test_the_home_and_invite_pages_are_one_small_request(game):
    code = Phone(game.url, "Maya").create().code
    for path in ("/", f"/r/{code}"):
        page = Phone(game.url, language="es").get(path)
        print(f"{path}: {on_the_wire(page.response)} bytes")
        assert not page.one("script, img, link[rel=stylesheet]")
        assert on_the_wire(page.response) <= 5_000


@pytest.mark.parametrize(
    ("laps", "settings"),
    [(1, {}), (3, {"elimination": "on"}), (3, {"elimination": "on", "clues": "written"})],
    ids=["classic", "elimination", "written"],
)
def test_a_round_of_eight_costs_a_phone_50_kb_at_most_a_lap(game, store, laps, settings):
    party = Party(game.url, names=NAMES[:8], **settings)
    for phone in party.others:
        phone.tap("ready")
    # The dearest round is the one in which the host is caught and guesses, so it is their turn.
    room = store.load(party.code).room
    players = tuple(p.but(turns=0 if p.id == room.host else 60) for p in room.players)
    store.save(room, room.but(players=players, setup=room.setup.with_settings(share_turns=True)))
    spent, events = dict.fromkeys(party.phones, 0), 0

    def tap(phone, action, **fields):
        nonlocal events
        reply = phone.post(f"/r/{party.code}/{action}", fields, headers={"HX-Request": "true"})
        assert reply.status == 200
        spent[phone] += on_the_wire(reply.response) + 700  # and a browser's request
        for (
            listener,
            stream,
        ) in streams.items():  # one at a time, so that none is merged with the next
            while stream.next()[0] == "tick":
                spent[listener] -= TICK  # they are added below, whatever time the test takes
        events += 1
        return reply

    with ExitStack() as stack:
        streams = {p: stack.enter_context(p.listen("?lang=es")) for p in party.phones}
        for phone, stream in streams.items():
            stream.phase("lobby")
            spent[phone] -= stream.response.num_bytes_downloaded
        tap(party.host, "start")
        impostor = party.host
        assert not impostor.look().word
        for phone in party.phones:
            tap(phone, "confirm")
        still_in = list(party.phones)
        for out in [*party.others[: laps - 1], impostor]:
            while writer := next((p for p in still_in if p.look().offers("clue")), None):
                tap(writer, "clue", text=f"Lo que dice {writer.name}")
            tap(party.host, "call-vote")
            for phone in still_in:
                suspect = next(p for p in (out, *still_in) if p is not phone)
                tap(phone, "vote", target=party.ids[suspect.name])
            still_in.remove(out)
            if out is not impostor:
                tap(party.host, "next")
        assert tap(impostor, "guess", word="nada de nada").phase == "result"
        rest = laps * TICKS_A_ROUND * (TICK + CHUNK_FRAMING) + events * CHUNK_FRAMING
        costs = [
            (spent[p] + s.response.num_bytes_downloaded + rest) // laps for p, s in streams.items()
        ]
    print(
        f"a lap of eight, {settings}: {costs[0]} bytes for the host, {max(costs[1:])} for another"
    )
    assert max(costs) <= 50_000
