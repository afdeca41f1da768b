"""The home and one-phone forms, as a plain client sends them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.phones import Phone
from tests.support.stored import store_of

FORMS = [("/", "rooms", {"name": "Maya"}), ("/one-phone", "one-phone", {"names": "Ana,Leo,Sara"})]


def room_of(page):
    assert page.phase, page.alert
    return page.response.url.path


@pytest.mark.parametrize(("path", "action", "fields"), FORMS)
def test_a_double_tap_makes_one_room_and_a_new_visit_another(game, path, action, fields):
    phone = Phone(game.url)
    form = phone.get(path)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: room_of(phone.tap(action, on=form, **fields)), "12")
    assert first == second
    assert room_of(phone.tap(action, on=phone.get(path), **fields)) != first


def test_a_copied_form_does_not_lead_another_device_to_the_same_room(app):
    maya, leo = Phone(app), Phone(app)
    form = maya.get("/")
    leo.get("/")
    assert len({room_of(phone.tap("rooms", on=form, name="Maya")) for phone in (maya, leo)}) == 2


def test_a_link_with_a_name_and_a_code_seats_nobody(app):
    host = Phone(app, "Maya").create()
    assert Phone(app).get("/join", params={"code": host.code, "name": "Leo"}).offers("join")
    assert list(host.look().ids) == ["Maya"]


def test_a_taken_name_sent_from_the_home_page_is_refused_at_the_invite(app):
    host = Phone(app, "Maya").create()
    page = Phone(app).post("/join", {"code": host.code, "name": "maya"})
    assert (page.status, page.one("#name")["value"]) == (422, "maya")
    assert page.offers("claim")


def test_reloading_a_refusal_does_not_lead_to_an_earlier_room(app):
    phone = Phone(app, "Maya").create()
    address = phone.post("/rooms", {"name": ""}).one("[data-address]")["data-address"]
    assert phone.get(address).offers("rooms")


def test_a_program_that_posts_a_code_with_its_name_joins(app):
    host = Phone(app, "Maya").create()
    assert list(Phone(app).post("/rooms", {"name": "Leo", "code": host.code}).ids) == [
        "Maya",
        "Leo",
    ]


@pytest.mark.parametrize("button", [{"setup": "last"}, {"options": "1"}])
@pytest.mark.parametrize(("rounds", "pointing"), [(5, None), (2, None), (2, "on")])
def test_one_phone_starts_from_last_times_options(app, button, rounds, pointing):
    phone = Phone(app)

    def settings_after(**button):
        form = phone.get("/one-phone")
        assert all(form.one(f'button[name={k}][value="{v}"]') for k, v in button.items())
        page = phone.tap("one-phone", on=form, names="Ana,Leo,Sara", **button)
        phone.code = room_of(page).rpartition("/")[2]
        settings = store_of(app).load(phone.code).room.settings
        return settings.rounds, settings.point_to_vote

    assert settings_after(options="1") == (5, True)
    phone.tap("settings", rounds=rounds, point_to_vote=pointing)
    phone.tap("start")
    assert settings_after(**button) == (rounds, bool(pointing))
    assert settings_after() == (5, True)


def test_one_phone_shows_no_qr_code_until_another_phone_joins(app):
    phone = Phone(app)
    lobby = phone.post("/one-phone", {"names": ["Ana\nLeo", "Sara"], "options": 1})
    phone.code = room_of(lobby).rpartition("/")[2]
    assert list(lobby.ids) == ["Ana", "Leo", "Sara"]
    for page in (lobby, phone.send("remove", target=lobby.ids["Leo"]), phone.tap("save-setup")):
        assert not page.one("img")
    Phone(app, "Nora").join(phone.code)
    assert phone.look().one(".ticket img")


def test_a_host_who_adds_guests_first_keeps_the_qr_code(app):
    host = Phone(app, "Maya").create()
    host.tap("add-guest", name="Abu")
    assert host.tap("add-guest", name="Tito").one(".ticket img")
