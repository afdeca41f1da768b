"""The picture, as the server draws it on each screen."""

import re

import pytest

from app import Config, create_app
from tests.support.classes import Class
from tests.support.lines import line
from tests.support.phones import Page, Party, Phone
from tests.support.scenario import FOUR


def on_turn(party):
    return next((phone for phone in party.phones if phone.look().offers("stroke")), None)


def draw(party, turns=8):
    """Returns the id of whoever drew each line."""
    drawers = []
    for turn in range(turns):
        phone = on_turn(party)
        assert phone.tap("stroke", points=line(turn)).status == 200
        drawers.append(party.ids[phone.name])
    return drawers


def strokes(page):
    return [path["data-stroke"] for path in page.html.select("svg [data-stroke]")]


def scripts(page):
    return set(re.findall(r"/static/(\w+\.js)", page.text))


def test_the_picture_is_on_every_screen_from_the_first_line_to_the_podium(app):
    party = Party(app, clues="drawn").to_discussion()
    drawers, late, room = draw(party, 1), Phone(app, "Nora"), f"/r/{party.code}"
    late.join(party.code)

    def all_see_it(phase):
        for page in (*(p.look() for p in (*party.phones, late)), late.get(f"{room}/tv")):
            assert (page.phase, strokes(page)) == (phase, drawers)

    all_see_it("clues")
    drawers += draw(party, 7)
    all_see_it("discussion")
    ballot = party.host.tap("call-vote")
    assert ballot.text.index("data-stroke") < ballot.text.index('type="radio"')
    all_see_it("vote")
    party.accuse(party.impostor)
    all_see_it("guess")
    party.impostor.tap("give-up")
    party.host.tap("settings", clues="spoken")
    all_see_it("result")
    podium = party.host.tap("finish")
    all_see_it("final")
    assert strokes(late.get(f"{room}/last")) == drawers
    assert party.word in podium.words_in("#gallery")
    assert "drawn.js" in scripts(podium)
    assert strokes(party.host.tap("again")) == []


def test_a_stream_is_sent_each_line_once(game):
    def paths(event):
        return [path.has_attr("d") for path in Page(event).html.select("[data-stroke]")]

    party = Party(game.url, clues="drawn").to_discussion()
    draw(party, 1)
    with party.host.listen("?tv=1") as events:
        assert paths(events.until("room")) == [True]
        draw(party, 1)
        assert paths(events.until("roster")) == [False, True]
        party.host.tap("continue")
        assert paths(events.until("room")) == [False, False]


def test_a_refused_line_keeps_the_turn(app):
    phone = on_turn(Party(app, clues="drawn").to_discussion())
    for points, status, cause in [
        ("", 422, "Draw a line first"),
        ("1,1 " * 201, 422, "200 points"),
        ("1,1 <b>", 422, "from 0 to 999"),
        ("1,1 " * 100_000, 413, "KB"),
    ]:
        page = phone.tap("stroke", points=points)
        assert (page.status, strokes(page)) == (status, [])
        assert cause in page.alert and page.offers("stroke") and page.offers("pass")


def test_only_a_room_that_draws_names_the_script(app):
    host = Party(app, clues="written").host
    assert scripts(host.look()) == {"room.js"}
    assert scripts(host.send("preset", preset="drawing")) == {"room.js", "drawn.js"}
    assert "sketch" in host.get("/static/drawn.js").text
    assert "sketch" not in host.get("/static/room.js").text


@pytest.mark.parametrize(
    ("mode", "categories", "told", "is_warning"),
    [
        ("classic", ["animals", "footballers"], "50 suit this game", False),
        ("classic", ["footballers"], "Not suited to this game", True),
        ("similar", ["videogames"], "2 suit this game", True),
        ("similar", ["jobs"], "Not suited to this game", True),
    ],
)
def test_the_lobby_says_how_many_words_can_be_drawn(app, mode, categories, told, is_warning):
    for phone in Party(app, clues="drawn", mode=mode, categories=categories).phones[:2]:
        line = phone.look().one(".setup .icons + span > small:last-child")
        assert (line.text, "lacking" in line.get("class", ())) == (told, is_warning)


def test_a_card_of_words_promises_only_what_would_be_dealt(app):
    cards = Party(app, clues="drawn", mode="similar").host.look()
    assert cards.words_in("#pack-videogames small") == "2 words Pac-Man, Space Invaders"
    assert cards.words_in("#pack-jobs small").endswith("Not suited to this game")


def test_a_seventh_lap_is_not_offered(app):
    party = Party(app, names=FOUR[:3], clues="drawn").to_discussion()
    draw(party, 6)
    for _ in range(4):
        party.host.tap("more-clues")
        draw(party, 3)
    assert not party.host.look().offers("more-clues")


def test_another_server_goes_on_with_the_picture(redis):
    config = Config(redis_url=redis.url, rate_limits=False)
    party = Party(create_app(config), clues="drawn").to_discussion()
    drawers, restarted = draw(party, 3), create_app(config)
    for phone in party.phones:
        cookies, phone.http = phone.http.cookies, Phone(restarted).http
        phone.http.cookies = cookies
    drawers += draw(party, 5)
    assert strokes(party.host.look()) == drawers


def test_a_groups_table_draws_and_its_leader_can_hurry_a_turn(app):
    saved = Party(app, clues="drawn").host.tap("save-setup").one("a[data-setup]")
    group = Class(app, 4, setup=saved["href"].rpartition("/")[2])
    (table,) = group.split()
    drawers = draw(table.to_discussion(), 7)
    group.move_on(table)
    assert on_turn(table).look().one(".last-call")
    drawers += draw(table, 1)
    assert (table.host.look().phase, strokes(table.host.look())) == ("discussion", drawers)
