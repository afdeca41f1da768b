"""The public interface of a room: statuses, forms and markup."""

import gc
import io
from unittest.mock import patch

import pytest

from app.game.store.room_store import Store
from app.live.feed import Feed
from tests.support.phones import Party, Phone
from tests.support.scenes import TV, scenes
from tests.support.stored import age, plant, store_of, token_of

HTMX = {"HX-Request": "true"}


def test_an_action_redirects_and_for_htmx_returns_the_fragment(app):
    party = Party(app)
    leo, url = party.others[0], f"/r/{party.code}"
    plain = leo.post(f"{url}/ready", follow_redirects=False)
    assert (plain.status, plain.response.headers["Location"]) == (303, url)
    fragment = leo.post(f"{url}/unready", headers=HTMX)
    assert (fragment.status, fragment.one("html"), fragment.alert) == (200, None, None)
    assert fragment.offers("ready")


@pytest.mark.parametrize("headers", [{}, HTMX])
@pytest.mark.parametrize(
    ("who", "action", "fields", "status", "cause"),
    [
        (1, "cancel", {}, 403, "Only the host"),
        (1, "vote", {"target": "p1", "seat": "p3"}, 403, "not on this device"),
        (1, "vote", {"target": "p1", "deal": "0"}, 409, "Too late"),
        (0, "next", {}, 409, "Too early"),
        (0, "settings", {"rounds": "3"}, 409, "between rounds"),
        (1, "vote", {"target": "p2"}, 422, "yourself"),
        (1, "vote", {}, 422, "Choose one"),
        (1, "vote", {"target": "p1", "padding": "x" * 132_000}, 413, "128 KB"),
    ],
)
def test_a_refusal_is_the_current_screen_with_its_cause_and_changes_nothing(
    app, headers, who, action, fields, status, cause
):
    party = Party(app).to_vote()
    before = store_of(app).load(party.code).room
    page = party.phones[who].post(f"/r/{party.code}/{action}", fields, headers=headers)
    assert (page.status, page.phase) == (status, "vote")
    assert cause in page.alert
    assert not page.one("#room [role=alert]")
    assert store_of(app).load(party.code).room == before


def test_refused_options_come_back_as_they_were_typed(app):
    host = Party(app).host
    page = host.tap("settings", rounds="100", categories=["food"], guess=None, hint="word")
    assert (page.status, page.one("[name=rounds]")["value"]) == (422, "100")
    boxes = page.html.select("[type=checkbox][checked]")
    ticked = [(box["name"], box.get("value")) for box in boxes]
    assert ticked == [("categories", "food"), ("share_turns", None)]
    assert page.one("[name=hint][checked]")["value"] == "word"
    assert page.words_in("details[open] fieldset:has([name=rounds]) .refusal") == page.alert
    assert host.look().one("[name=rounds]")["value"] == "5"


def test_a_guess_that_is_too_long_is_kept_and_not_spent(app):
    party = Party(app).to_vote()
    page = party.accuse(party.impostor).impostor.tap("guess", word="a" * 81)
    assert (page.status, page.one("[name=word]")["value"]) == (422, "a" * 81)
    assert party.impostor.tap("guess", word=party.word).winner == "impostor"


def test_a_list_is_shown_to_the_host_alone_and_never_during_a_round(app):
    party = Party(app)
    upload = {
        "file": ("lista.csv", "Palabra;Pista\r\nÑandú;Zancada\r\nAlfajor;\r\n".encode("cp1252"))
    }
    page = party.host.post(f"/r/{party.code}/words", {"text": ""}, files=upload)
    words = [item.contents[0].strip() for item in page.html.select('[data-custom-words="2"] li')]
    assert words == ["Ñandú", "Alfajor"]
    assert "Alfajor" not in party.others[0].look().text
    assert party.deal().word in words
    (other,) = set(words) - {party.word}
    assert other not in party.host.look().text


def test_a_list_that_cannot_be_read_names_the_line_and_the_old_one_stays(app):
    host = Party(app).host
    host.tap("words", text="Faro, Playa")
    page = host.tap("words", text="Animales:\n" + "x" * 41)
    assert (page.status, page.words_in("[name=text]")) == (422, "Animales:\n" + "x" * 41)
    assert "Line 2" in page.alert
    assert page.one("[data-custom-words]")["data-custom-words"] == "2"


@pytest.mark.slow
def test_twenty_words_last_twenty_rounds_across_playing_again(app):
    party = Party(app, names=("Maya", "Leo", "Sara"), rounds="7", point_to_vote="on")
    party.host.tap("words", text=", ".join(f"Cosa {letter}" for letter in "BCDFGHJKLMNPQRSTVWXZ"))
    seen = set()
    for number in range(1, 21):
        seen.add(party.to_vote().word)
        party.host.tap("point", target="tie")
        if number % 7 == 0:
            party.host.tap("next")
            party.host.tap("again")
    assert len(seen) == 20


def test_the_timer_is_what_the_server_says_and_a_pause_holds_it(app):
    party = Party(app).to_discussion()
    age(store_of(app), party.code, 100)
    paused = party.host.tap("pause")
    left = paused.one("[data-remaining-ms]")["data-remaining-ms"]
    assert paused.one("#room[data-paused]")
    assert 30_000 < int(left) <= 80_000
    assert party.others[0].look().one("[data-remaining-ms]")["data-remaining-ms"] == left


def test_without_javascript_only_screens_with_nothing_to_fill_in_refresh(app):
    def refreshes(phone):
        page = phone.look()
        assert bool(page.one("[http-equiv=refresh]")) != bool(page.one("noscript iframe"))
        return not page.one("iframe")

    party = Party(app)
    leo = party.others[0]
    assert (refreshes(party.host), refreshes(leo)) == (False, True)
    party.to_vote()
    assert not refreshes(leo)
    leo.tap("vote", target=party.ids["Maya"])
    assert refreshes(leo)


@pytest.mark.slow
def test_every_screen_shows_every_seat_and_only_forms_that_its_viewer_may_use(app):
    for title, scenario, viewers in scenes():
        for viewer in viewers:
            name, seat = viewer if isinstance(viewer, tuple) else (viewer, None)
            phone = Phone(app, **HTMX)
            phone.http.cookies["device"] = token_of(name or scenario.host)
            phone.code = plant(store_of(app), scenario)
            page = (
                phone.get(f"/r/{phone.code}/tv")
                if viewer is TV
                else phone.look(scenario.ids.get(seat))
            )
            assert page.scores.items() >= scenario.scores.items(), title
            if viewer is TV:
                assert not page.one("form, [data-card]"), title
            for action in {form["action"].rpartition("/")[2] for form in page.html.select("form")}:
                phone.code = plant(store_of(app), scenario)
                reply = phone.tap(action, on=phone.look(scenario.ids.get(seat)))
                assert reply.status != 403, (title, viewer, action, reply.alert)


def test_the_room_and_its_clock_are_read_only_once_a_slow_post_has_arrived(app):
    party = Party(app).to_vote()
    party.accuse(party.impostor)
    loads = []

    class SlowBody(io.BytesIO):
        def readinto(self, buffer):
            loads.append(load.call_count)
            return super().readinto(buffer)

    client = app.test_client()
    client.set_cookie("device", party.impostor.http.cookies["device"])
    with patch.object(Store, "load", autospec=True, side_effect=Store.load) as load:
        reply = client.post(
            f"/r/{party.code}/guess",
            input_stream=SlowBody(b"word=nada"),
            content_type="application/x-www-form-urlencoded",
        )
    assert (reply.status_code, set(loads), load.call_count) == (303, {0}, 1)


def test_without_javascript_the_hosts_pointing_form_is_not_reloaded(app):
    page = Party(app, point_to_vote="on").to_vote().host.look()
    assert page.offers("point")
    assert not page.one("[http-equiv=refresh]")


def test_the_phone_of_a_guest_who_is_made_host_can_start_the_game(app):
    party = Party(app, names=("Maya", "Leo"))
    ids = party.host.tap("add-guest", name="Abu", target=party.ids["Leo"]).ids
    party.host.tap("give-host", target=ids["Abu"])
    party.host.tap("ready")
    assert party.others[0].tap("start").phase == "reveal"


def test_without_gevent_a_stream_is_one_screen_and_leaves_nothing_running(app):
    host = Phone(app, "Maya").create()
    assert host.get(f"/r/{host.code}/events").text.startswith("event:room\n")
    gc.collect()
    assert not any(type(thing) is Feed for thing in gc.get_objects())
