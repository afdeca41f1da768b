"""Seats come back by the screens' own forms, and the screens say who comes and goes."""

import pytest

from app import Config, create_app
from app.web import invites
from tests.support.claims import between_rounds, claim, in_a_round
from tests.support.phones import Party, Phone
from tests.support.scenario import Scenario
from tests.support.stored import age, plant, store_of, token_of


@pytest.fixture
def planted(app):
    """Stores a scenario, and returns a function that gives anyone's phone."""

    def planted(scenario):
        code = plant(store_of(app), scenario)

        def phone_of(name):
            phone = Phone(app, name)
            phone.http.cookies["device"] = token_of(name)
            phone.code = code
            return phone

        return phone_of

    return planted


def claims(phone, code):
    """They type their name, and accept the offer of its seat."""
    return phone.tap("claim", on=phone.join(code))


def test_a_host_whose_seat_was_taken_with_spare_browsers_takes_it_back_in_one_tap(app, planted):
    scenario = Scenario().upload("Faro", "Nube", "Ñandú").deal("Faro", impostor="Maya")
    phone = planted(scenario.accuse("Leo").save_setup())
    maya, spares, thief = phone("Maya"), [phone("Uno"), phone("Dos")], Phone(app, "Maya")
    for spare in spares:
        spare.join(maya.code)
    assert "Dos has joined" in maya.look().words_in("#notices")
    maya.tap("next")
    claims(thief, maya.code)
    for spare in spares:
        spare.tap("approve")
    assert maya.look().offers("deny") and not thief.look().one("[data-card]")
    age(store_of(app), maya.code, 15)
    page = thief.tap("cancel")
    assert not any(map(page.offers, ("remove", "finish", "words", "save-setup")))
    assert not page.one("[data-setup], textarea")
    assert thief.get(f"/r/{maya.code}/words.csv").status == 403
    assert thief.post("/groups", {"room": maya.code}).status == 403
    page = maya.tap("take-back")
    assert page.scores["Maya"] == 3 and page.offers("finish")
    assert not thief.look().offers("take-back")


@pytest.mark.parametrize(
    "address",
    ["tunnel", *(pytest.param(each, marks=pytest.mark.slow) for each in ("public", "lan"))],
)
def test_at_a_new_address_everyone_claims_their_seat_and_plays_on(monkeypatch, address):
    def app_at(number):
        monkeypatch.setattr(invites, "lan_address", lambda: f"192.168.1.{number}")
        url = f"http://{number}.test"
        public_url = url if address == "public" else ""
        app = create_app(
            Config(rate_limits=False, share=address == "tunnel", public_url=public_url)
        )
        app.extensions["invites"].find_tunnel = lambda: url
        return app

    before = app_at(1)
    party = Party(before).to_vote()
    scores = party.accuse(party.civilians[0]).host.look().scores
    after = app_at(2)
    assert store_of(after).save(None, store_of(before).load(party.code).room)
    phones = [Phone(after, name) for name in party.ids]
    assert "Waiting for 2 more players to ask" in claims(phones[0], party.code).words_in("#outside")
    for phone in phones[1:]:
        claims(phone, party.code)
    assert "unless a phone in the game is used" in phones[0].look().words_in("#outside")
    age(store_of(after), party.code, 60)
    assert phones[0].tap("next").scores == scores
    assert all(phone.look().offers("confirm") for phone in phones)


def test_a_made_up_host_header_is_no_new_address(app):
    party = Party(app)
    for name in party.ids:
        claims(Phone(app, name, Host="other.test"), party.code)
    age(store_of(app), party.code, 600)
    assert party.host.look().offers("start")


def one_phone():
    return Scenario("Maya").add_guest("Leo").add_guest("Sara").deal()


def test_a_dead_phones_whole_game_moves_after_a_minute_in_which_even_a_refusal_counts(app, planted):
    maya, new = planted(one_phone())("Maya"), Phone(app, "Maya")
    assert "unless a phone in the game is used" in claims(new, maya.code).words_in("#outside")
    age(store_of(app), maya.code, 40)
    assert maya.send("call-vote").status == 409
    age(store_of(app), maya.code, 40)
    assert new.look().offers("withdraw")
    age(store_of(app), maya.code, 20)
    assert "moved to new devices" in new.look().text
    assert len(new.tap("next").html.select("a[data-pass]")) == 3


@pytest.mark.parametrize(
    ("position", "seat", "told"),
    [
        (Scenario, "Leo", "Waiting for the host, or for 2 more players"),
        (between_rounds, "Maya", "Waiting for 2 more approvals"),
        (in_a_round, "Leo", "Waiting for 2 more players who were dealt a card"),
        (lambda: Scenario("Maya", "Leo"), "Leo", "Waiting for the host to approve"),
        (lambda: Scenario("Maya", "Leo"), "Maya", "has to take over as host"),
        (
            lambda: one_phone().join("Nora").do("Maya", "give-host", target="Nora"),
            "Maya",
            "Once this round ends",
        ),
        (lambda: one_phone().join("Nora"), "Maya", "If they leave for a minute"),
        (lambda: claim(one_phone(), "Maya", by="rival"), "Maya", "One of them has to withdraw"),
    ],
)
def test_the_claimant_and_the_tv_are_told_what_a_claim_waits_for(planted, position, seat, told):
    new = planted(claim(position(), seat))("new")
    assert told in new.look().words_in("#outside")
    assert told in new.get(f"/r/{new.code}/tv").words_in("#asks")


def test_a_leaver_who_types_their_name_in_another_browser_gets_their_seat_and_points(app, planted):
    phone = planted(Scenario().deal(impostor="Leo").accuse("Sara").do("Leo", "leave"))
    maya, leo = phone("Maya"), Phone(app, "leo")
    assert "kept for them" in leo.join(maya.code).alert
    claims(leo, maya.code)
    maya.tap("approve")
    assert leo.look().scores["Leo"] == 3


def test_a_barred_stranger_is_told_so_and_offered_no_way_in(planted):
    phone = planted(claim(Scenario(), "Leo"))
    phone("Maya").tap("deny", bar="on")
    page = phone("new").look()
    assert "barred this device" in page.text and not page.offers("join")
    assert phone("new").send("claim", target="p2").status == 403


def test_locking_the_room_is_said_and_so_is_unlocking_it(planted):
    phone = planted(in_a_round())
    for action, told in (("lock", "The room is locked"), ("unlock", "The room is open again")):
        assert told in phone("Maya").tap(action).words_in("#notices")
        assert told in phone("Leo").look().words_in("#notices")


def test_a_leavers_guest_is_named_when_they_go_and_when_they_come_back(planted):
    phone = planted(Scenario().add_guest("Abu", carrier="Leo"))
    for action in ("leave", "join"):
        phone("Leo").tap(action)
        assert "On the same phone: Abu" in phone("Sara").look().words_in("#notices")


def test_whoever_waits_for_the_host_alone_is_told_that_they_can_take_over(planted):
    def is_hinted(scenario, name="Leo"):
        return "Take over from the ⋮ menu" in planted(scenario)(name).look().text

    scenario = Scenario().deal().do("Leo", "confirm").do("Sara", "confirm")
    assert not is_hinted(scenario)
    assert is_hinted(scenario.do("Alex", "confirm"))
    scenario.do("Maya", "cancel").join("Nora")
    assert [is_hinted(scenario, name) for name in ("Leo", "Maya", "Nora")] == [True, False, False]
