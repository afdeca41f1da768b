"""Getting into a room, and being told why not."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app import Config, create_app
from app.web import invites
from tests.support.phones import Party, Phone
from tests.support.scenario import NAMES
from tests.support.stored import age, store_of


@pytest.mark.parametrize(
    "typed",
    [
        " {a}-{b} ",
        "{a} {b}",
        "{A}{B}",
        "http://192.168.1.7:8000/r/{A}{B}?lang=en",
        "¡Ven! x.es/r/{a}{b}",
    ],
)
def test_a_code_joins_however_it_is_typed(app, typed):
    code = Phone(app, "Maya").create().code
    parts = {"A": code[:3], "B": code[3:], "a": code[:3].lower(), "b": code[3:].lower()}
    reply = Phone(app).get("/join", params={"code": typed.format(**parts)}, follow_redirects=False)
    assert (reply.status, reply.response.headers["Location"]) == (303, f"/r/{code}")


def test_a_wrong_code_is_named_and_kept(app):
    page = Phone(app, language="es").get("/join?code=bcd+fgk")
    assert (page.status, page.one("#code")["value"]) == (404, "bcd fgk")
    assert "ninguna sala" in page.alert


def test_a_name_that_is_too_long_is_named_and_kept(app):
    page = Phone(app).post("/rooms", {"name": "<" + "a" * 20})
    assert (page.status, page.one("#name")["value"]) == (422, "<" + "a" * 20)
    assert "20 characters" in page.alert


def test_a_taken_name_is_kept_and_offers_the_seat_but_opens_no_card(app):
    party = Party(app).deal()
    newcomer = Phone(app, " LEO ")
    page = newcomer.join(party.code)
    assert (page.status, page.one("#name")["value"]) == (422, " LEO ")
    assert "Leo" in page.alert
    waiting = newcomer.tap("claim", on=page)
    assert not waiting.one("[data-card]")
    leo = party.phones[1]
    card = leo.look().words_in("[data-card] .reading")
    party.host.tap("approve")
    assert not newcomer.look().one("[data-card]")
    party.phones[2].tap("approve")
    age(store_of(app), party.code, 15)
    assert newcomer.look().words_in("[data-card] .reading") == card
    assert "another device" in leo.look().text
    assert not leo.look().one("[data-card]")


def test_twelve_join_at_once_on_two_workers_and_one_is_told_the_room_is_full(game):
    code = Phone(game.url, "Ana").create().code
    with ThreadPoolExecutor(12) as pool:
        pages = list(pool.map(lambda name: Phone(game.url, name).join(code), NAMES))
    assert sorted(page.status for page in pages) == [200] * 11 + [409]
    assert "full" in max(pages, key=lambda page: page.status).alert


def test_one_name_typed_three_ways_at_the_same_instant_is_seated_once(game):
    host = Phone(game.url, "Ana").create()
    with ThreadPoolExecutor(3) as pool:
        pages = pool.map(lambda n: Phone(game.url, n).join(host.code), ("José", " jose ", "JOSÉ"))
    assert sorted(page.status for page in pages) == [200, 422, 422]
    assert len(host.look().ids) == 2


def test_a_double_tap_on_join_makes_one_seat(app):
    host, leo = Phone(app, "Maya").create(), Phone(app, "Leo")
    leo.code = host.code
    invite = leo.look()
    assert [leo.tap("join", on=invite, name="Leo").status for _ in range(2)] == [200, 200]
    assert list(host.look().ids) == ["Maya", "Leo"]


def test_a_link_preview_seats_nobody_and_holds_no_names(app):
    party = Party(app).deal()
    version = party.host.look().one("#room")["data-version"]
    for _ in range(20):
        preview = Phone(app).get(f"/r/{party.code}")
        assert not any(name in preview.text for name in party.ids)
        assert not preview.word
    assert "El Impostor" in preview.one('[property="og:title"]')["content"]
    image = preview.one('[property="og:image"]')["content"]
    assert Phone(app).get(image).response.headers["Content-Type"] == "image/png"
    assert party.host.look().one("#room")["data-version"] == version


def test_the_home_page_offers_your_room_and_name_until_you_are_removed(app):
    host, phone = Phone(app, "Maya").create(), Phone(app, "Ñandú 🐦")
    seat = phone.join(host.code).ids[phone.name]
    assert phone.get("/").one(f'a[href="/r/{phone.code}"]')
    host.tap("remove", target=seat)
    home = phone.get("/")
    assert not home.one('a[href^="/r/"]')
    assert home.one("#name")["value"] == "Ñandú 🐦"


def test_with_cookies_blocked_nobody_is_seated_and_the_page_says_what_to_do(app):
    host, leo = Phone(app, "Maya").create(), Phone(app)
    invite = leo.get(f"/r/{host.code}")
    leo.http.cookies.clear()
    page = leo.tap("join", on=invite, name="Leo")
    assert (page.status, page.one("#name")["value"]) == (403, "Leo")
    assert "Allow cookies" in page.alert
    assert list(host.look().ids) == ["Maya"]


def test_only_the_host_sees_who_is_knocking(app):
    party = Party(app)
    party.host.tap("lock")
    nora = Phone(app, "Nora")
    assert "Nora" not in nora.join(party.code).ids
    assert "Nora" not in party.others[0].look().text + nora.get(f"/r/{party.code}/tv").text
    assert "Nora" in party.host.look().words_in("#asks")
    party.host.tap("approve")
    assert nora.look().offers("ready")


def test_one_phone_starts_from_a_list_of_names_and_keeps_a_bad_one(app):
    phone = Phone(app)
    page = phone.post("/one-phone", {"names": "Ana\r\nLeo\r\nana"})
    assert (page.status, page.words_in("#names").split()) == (422, ["Ana", "Leo", "ana"])
    page = phone.post("/one-phone", {"names": "Ana\r\n\r\nLeo, Sara\r\n"})
    assert (page.phase, list(page.ids)) == ("reveal", ["Ana", "Leo", "Sara"])
    assert page.one("a[data-pass]")
    assert not page.one("[data-card]")


@pytest.mark.parametrize(
    ("host", "link", "same_wifi"),
    [
        ("localhost:8000", "http://192.168.1.7:8000", True),
        ("127.0.0.1:8001", "http://192.168.1.7:8001", True),
        ("[::1]:8002", "http://192.168.1.7:8002", True),
        ("10.0.0.5:8000", "http://10.0.0.5:8000", True),
        ("impostor.example", "http://impostor.example", False),
    ],
)
def test_the_link_and_the_qr_lead_where_phones_can_go(app, monkeypatch, host, link, same_wifi):
    monkeypatch.setattr(invites, "lan_address", lambda: "192.168.1.7")
    unstarted = invites.Invites(Config(), app.extensions["impostor"].hub)
    monkeypatch.setitem(app.extensions, "invites", unstarted)
    phone = Phone(app, "Maya").create()
    lobby = phone.get(f"/r/{phone.code}", headers={"Host": host})
    assert lobby.words_in("#link") == f"{link}/r/{phone.code}"
    assert ("same Wi-Fi" in lobby.text) == same_wifi
    qr = phone.get(lobby.one("img")["src"], headers={"Host": host})
    assert qr.response.content == invites.qr_svg(f"{link}/r/{phone.code}")


def test_a_public_url_is_used_for_links_whatever_the_host():
    phone = Phone(create_app(Config(public_url="https://impostor.example")), "Maya").create()
    assert phone.look().words_in("#link") == f"https://impostor.example/r/{phone.code}"


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_someone_who_claimed_a_seat_by_mistake_can_still_join_as_themselves(app, headers):
    party, newcomer = Party(app), Phone(app, "Leo", **headers)
    waiting = newcomer.tap("claim", on=newcomer.join(party.code))
    assert party.host.look().offers("approve")
    assert newcomer.tap("join", on=waiting, name="Leo B.").offers("ready")
    assert not party.host.look().offers("approve")


def test_an_emptied_room_does_not_hand_its_word_list_to_the_next_person(app):
    host = Phone(app, "Maya").create()
    host.tap("words", text="Alfajor")
    host.tap("leave")
    lobby = Phone(app, "Leo").join(host.code)
    assert lobby.offers("start")
    assert "Alfajor" not in lobby.text
    assert lobby.one("[value=food][checked]")
