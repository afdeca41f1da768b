"""Everyone is told the truth about what is played, and about what they are waiting for."""

import pytest

from tests.support.phones import Party, Phone
from tests.support.scenario import FOUR, NAMES, Scenario
from tests.support.scenes import TV, scenes
from tests.support.stored import plant, store_of, token_of


def one_phone():
    scenario = Scenario("Maya")
    for name in FOUR[1:]:
        scenario.add_guest(name)
    return scenario


def test_every_screen_says_that_the_hosts_list_is_in_play_and_how_long_it_is(look):
    scenario = Scenario().add_guest("Abu", carrier="Sara").upload("Faro")
    for reach in (
        Scenario.rig,
        lambda scenario: scenario.deal(impostor="Maya"),
        Scenario.to_discussion,
        Scenario.to_vote,
        lambda scenario: scenario.accuse("Maya"),
        lambda scenario: scenario.do("Maya", "guess", word="Faro"),
        lambda scenario: scenario.do("Maya", "finish"),
    ):
        reach(scenario)
        for viewer in (("Leo",), ("Sara",), ("Sara", "Abu"), (TV,)):
            assert look(scenario, *viewer).one('[data-own-words-in-play="1"]'), (
                scenario.phase,
                viewer,
            )
    unticked = Scenario().upload("Faro").set(categories=["food"])
    assert not look(unticked, "Leo").one("[data-own-words-in-play]")


@pytest.mark.parametrize(
    "reach", [Scenario.rig, Scenario.deal, lambda t: t.deal().do("Maya", "cancel")]
)
def test_everyone_sees_the_options_in_play(look, reach):
    scenario = reach(Scenario(hint="category", guess=False, categories=["films"], language="es-AR"))
    terms = look(scenario, "Leo").words_in("#terms")
    for told in ("told the category", "no last guess", "Movies", "Argentina"):
        assert told in terms


def test_the_host_is_told_that_lost_phones_can_be_let_in_between_rounds(look):
    scenario = Scenario(*FOUR[:3]).deal().do("new", "claim", target="Leo")
    scenario.do("Maya", "approve", request=scenario.request("claim"))
    assert "Once this round ends" in look(scenario, "Maya").words_in("#asks")
    assert "Waiting for 1 more" in look(scenario, TV).words_in("#asks")


def test_a_newcomer_is_told_of_a_claim_but_not_asked(look):
    page = look(Scenario().deal().join("Nora").do("new", "claim", target="Leo"), "Nora")
    assert "Waiting for 2 more" in page.words_in("#asks")
    assert not (page.offers("approve") or page.offers("deny"))


def test_the_second_knocker_of_a_name_is_told_to_choose_another(look):
    scenario = Scenario().do("Maya", "lock").join("Nora").do("other", "join", name="Nora")
    page = look(scenario.do("Maya", "approve", request="q5"), "other")
    assert "Choose another" in page.words_in("#outside")
    assert page.offers("join")


def test_a_knocker_is_told_when_the_room_has_filled_up(look):
    scenario = Scenario(*NAMES[:11]).do("Maya", "lock").join("Bruno").add_guest("Abu")
    assert "the room is full" in look(scenario, "Bruno").words_in("#outside")


@pytest.mark.parametrize(("rounds", "promise"), [(1, "next game"), (2, "next round")])
def test_a_latecomer_is_promised_the_next_round_only_if_there_is_one(look, rounds, promise):
    page = look(Scenario(rounds=rounds).deal().join("Nora"), "Nora")
    assert promise in page.words_in('[data-name="Nora"]')
    assert ("next game" in page.words_in(".stage")) == (rounds == 1)


def test_on_one_phone_a_rest_names_the_person_and_only_on_the_shared_screen(look):
    scenario = one_phone().do("Maya", "rest").deal()
    assert look(scenario, "Maya").words_in("#notices").count("Maya is sitting out") == 1
    for seat in (None, "Leo"):
        assert "You will sit out" not in look(scenario, "Maya", seat).text
    assert not look(scenario, "Maya", "Leo").one("#notices")


def test_while_a_timer_runs_the_menu_says_when_the_role_can_be_asked_for(look):
    scenario = Scenario().deal().to_discussion()
    assert "once the timer stops" in look(scenario, "Leo").words_in("#menu")
    assert look(scenario.do("Maya", "pause"), "Leo").offers("take-host")


def test_during_the_last_guess_the_guessers_phone_gives_out_no_card(look):
    scenario = one_phone().deal("Faro", impostor="Alex").accuse("Alex")
    for seat in (None, *FOUR):
        page = look(scenario, "Maya", seat)
        assert not page.one("[data-card], a[href*='seat=']")
        assert "Faro" not in page.text
    elsewhere = Scenario().add_guest("Abu").deal("Faro", impostor="Alex").accuse("Alex")
    assert look(elsewhere, "Maya", "Abu").word == "Faro"


@pytest.mark.slow
def test_no_name_or_word_is_left_for_a_browser_to_translate(look):
    names = ("Rosa", "Blanca", "Sol", "Paloma")
    for title, scenario, viewers in scenes(names):
        for viewer in viewers:
            page = look(scenario, *(viewer if isinstance(viewer, tuple) else (viewer,)))
            for text in page.html.find_all(string=True):
                if any(word in text for word in (*names, "Palomitas", "Popcorn", "Faro", "Muelle")):
                    assert text.find_parent(translate="no"), (title, text)


def test_the_result_and_the_podium_keep_the_rounds_language_and_give_the_players_own_form(look):
    scenario = Scenario().deal("Palomitas", impostor="Alex").accuse("Leo").set(language="en")
    assert look(scenario, "Leo").one("[data-word]")["lang"] == "es-ES"
    past = look(scenario.do("Maya", "finish"), "Leo", language="es-AR").one("#recap li")
    assert past.select_one("[lang=es-ES]").text == "Palomitas"
    assert "Pochoclo" in past.text


def test_a_refused_tap_of_the_hosts_also_answers_a_takeover(app):
    party = Party(app)
    party.others[0].tap("take-host")
    page = party.host.tap("start")
    assert (page.status, page.words_in("#notices > :last-child")) == (
        409,
        "Maya is still the host.",
    )


def test_a_host_on_a_private_screen_can_answer_a_takeover(look):
    scenario = Scenario().add_guest("Abu").deal().do("Leo", "take-host")
    assert look(scenario, "Maya", "Maya").offers("deny")


def test_the_home_and_one_phone_pages_lead_back_to_a_room_even_after_leaving_it(app):
    phone = Phone(app, "Maya").create()
    phone.tap("leave")
    assert all(phone.get(path).one(f'a[href="/r/{phone.code}"]') for path in ("/", "/one-phone"))


def test_the_form_says_which_choices_the_others_rule_out(look):
    scenario = Scenario(partners=True, impostors=3)
    page = look(scenario, "Maya")
    ruled_out = [note["id"] for note in page.html.select("#settings .rule")]
    assert ruled_out == ["ruled-out-impostors", "ruled-out-partners"]
    assert "know each other" not in look(scenario, "Leo").words_in("#terms")
    assert "there will be 1 impostor: 3 need 10 players" in page.words_in("#terms")
    between_rounds = Scenario().deal().do("Maya", "cancel").set(impostors=2)
    assert "there will be 1 impostor" in look(between_rounds, "Leo").words_in("#terms")


def test_how_to_play_covers_the_rooms_own_options(app):
    party = Party(app, elimination="on", clues="written", discussion_seconds="0")
    link = party.others[0].look().one('a[href^="/rules"]')["href"]
    for page in (party.host.get("/rules"), Phone(app).get(link)):
        for told in ("until a side wins", "30 characters", "no timer"):
            assert told in page.words_in("#room-rules")
    assert not Party(app).host.get("/rules").one("#room-rules")


def test_only_a_leisurely_game_has_the_turn_in_its_title(app):
    for settings, title in (
        ({}, "El Impostor"),
        ({"discussion_seconds": "0"}, "Your turn · El Impostor"),
    ):
        assert Party(app, **settings).deal().host.look().words_in("title") == title


def test_the_verdict_has_the_ballots_the_role_and_how_many_are_left_but_no_word(look):
    scenario = Scenario(*NAMES[:7], elimination=True, impostors=2).deal(
        "Faro", impostor=["Alex", "Nora"]
    )
    page = look(scenario.accuse("Nora"), TV)
    assert (page.phase, page.words_in(".stamp"), len(page.html.select(".piles li"))) == (
        "verdict",
        "Impostor",
        2,
    )
    assert "1 impostor among the 6 still in" in page.text
    assert [seat["data-name"] for seat in page.html.select("[data-player][data-out]")] == ["Nora"]
    assert "Faro" not in page.text


def test_without_javascript_the_clock_on_a_claim_is_in_the_strip(app):
    scenario = Scenario().do("new", "claim", target="Maya")
    for name in ("Leo", "Sara"):
        scenario.do(name, "approve", request=scenario.request("claim"))
    maya = Phone(app, Cookie=f"device={token_of('Maya')}")
    maya.code = plant(store_of(app), scenario)
    strip = maya.get(maya.look().one("noscript iframe")["src"])
    assert strip.words_in("[role=timer]").startswith("0:")
    assert "Maya’s seat" in strip.words_in("a")


def test_a_run_off_says_when_another_tie_would_end_the_round(look):
    scenario = Scenario(elimination=True, point_to_vote=True).deal().to_vote()
    assert "nobody is out" in look(scenario.do("Maya", "point", target="tie"), "Leo").text
    scenario.do("Maya", "point", target="tie").to_vote().do("Maya", "point", target="tie")
    assert "the impostors win" in look(scenario, "Leo").text


def test_the_table_is_warned_when_too_few_are_left_for_a_vote(look):
    scenario = Scenario(elimination=True).deal(impostor="Alex").accuse("Leo")
    assert "Too few" not in look(scenario, "Maya").text
    assert "Too few" in look(scenario.do("Sara", "leave"), "Maya").text


def test_a_pass_is_said_on_the_ballot(look):
    scenario = Scenario(clues="written").deal().everyone("confirm")
    silent = scenario.awaited[0]
    scenario.do(silent, "pass")
    while scenario.room.phase == "clues":
        scenario.do(scenario.awaited[0], "clue", text="Costa")
    ballot = look(scenario.to_vote(), next(name for name in FOUR if name != silent))
    assert ballot.words_in(f'[value="{scenario.ids[silent]}"] + span .clue') == "passed"
