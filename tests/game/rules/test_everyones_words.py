"""Everyone's words: what the players add, and how it is dealt."""

import pytest

from app.game.rules.everyones_words import WordRefusal, lacks_words
from app.game.rules.refusals import RoomRefusal
from tests.support.claims import claim
from tests.support.scenario import FOUR, SEVEN, Scenario, refused


def writing(*names, categories=("everyone",), **settings):
    return Scenario(*names, categories=categories, **settings)


def counts(scenario):
    return {player.name: len(player.words) for player in scenario.room.players if player.words}


def readable(scenario, name):
    return [word.text for word in scenario.player(name).readable_words]


def authors(scenario):
    return [face.name for face in scenario.round.authors]


def test_a_player_adds_up_to_ten_words_and_drops_only_their_own():
    scenario = writing().add_words(Leo=[f"Cosa {n}" for n in range(10)], Sara=["Cosa 0"])
    with refused(WordRefusal.TOO_MANY_WORDS):
        scenario.add_words(Leo=["Nube"])
    scenario.do("Maya", "drop-word", word="Cosa 1").do("Leo", "drop-word", word="cosa 0")
    assert counts(scenario) == {"Leo": 9, "Sara": 1}
    assert readable(scenario.add_words(Leo=["  La  nube ", "LA NUBE"]), "Leo")[-1] == "La nube"


@pytest.mark.parametrize(
    ("word", "why"),
    [(" \u200b", WordRefusal.WORD_BLANK), ("¿?", WordRefusal.WORD_BLANK),
     ("a" * 41, WordRefusal.WORD_LONG)],
)  # fmt: skip
def test_a_word_is_refused_with_its_reason(word, why):
    with refused(why):
        writing().add_words(Leo=[word])


@pytest.mark.parametrize("action", ["add-word", "drop-word"])
def test_words_do_not_change_during_a_round(action):
    scenario = writing().add_words(Leo=["Nube", "Sol"]).deal()
    with refused(RoomRefusal.BETWEEN_ROUNDS):
        scenario.do("Leo", action, word="Sol")


@pytest.mark.parametrize("seed", range(8))
def test_a_word_that_two_wrote_is_one_word_and_neither_is_its_impostor(seed):
    scenario = writing(seed=seed).add_words(Maya=["Nube"], Leo=["nube"]).deal()
    assert (scenario.round.word.key, authors(scenario)) == ("nube", ["Maya", "Leo"])
    assert scenario.impostors in (["Sara"], ["Alex"])
    assert counts(scenario) == {}


def test_each_word_is_played_once_and_then_the_players_are_asked_for_more():
    scenario, played = writing(guess=False).add_words(Leo=["Nube", "Sol"], Sara=["Mar"]), []
    for _ in range(3):
        assert not lacks_words(scenario.room)
        played.append(scenario.deal().accuse("Maya").round.word.text)
    assert (sorted(played), lacks_words(scenario.room)) == (["Mar", "Nube", "Sol"], True)
    with refused(WordRefusal.NEEDS_WORDS):
        scenario.deal()
    with refused(WordRefusal.WORD_PLAYED):
        scenario.add_words(Alex=["sol"])
    assert scenario.add_words(Alex=["Luna"]).deal().round.word.text == "Luna"


def test_a_word_that_leaves_too_few_possible_impostors_is_passed_over_and_kept():
    scenario = writing(*SEVEN, impostors=2).add_words(**{name: ["Nube"] for name in SEVEN[:6]})
    assert lacks_words(scenario.room)
    scenario.add_words(Leo=["Sol"]).deal()
    assert (scenario.round.word.text, len(counts(scenario))) == ("Sol", 6)
    scenario.do("Maya", "cancel").join("Omar").deal()
    assert (scenario.round.word.text, scenario.impostors) == ("Nube", ["Inés", "Omar"])


def test_with_other_categories_the_players_words_come_first():
    scenario = writing(categories=("food", "everyone")).add_words(Leo=["Nube"]).deal()
    assert authors(scenario) == ["Leo"]
    scenario.do("Maya", "cancel").deal()
    assert (scenario.round.word.pack, authors(scenario)) == ("food", [])


def test_a_removed_players_words_go_and_a_leavers_wait_for_them():
    scenario = writing(*SEVEN).add_words(Leo=["Nube"], Sara=["Sol"])
    scenario.do("Maya", "remove", target="Leo").do("Sara", "leave")
    assert lacks_words(scenario.room)
    assert scenario.join("Sara").deal().round.word.text == "Sol"


def test_a_round_that_must_be_dealt_again_takes_another_word_or_ends():
    scenario = writing(*SEVEN).add_words(Maya=["Nube", "Sol"]).deal()
    seen = scenario.round.word
    assert scenario.do("Leo", "leave").round.word != seen
    assert scenario.do("Sara", "leave").round.ending == "no_words"


def test_a_seat_keeps_its_words_on_another_phone_which_cannot_read_or_probe_them():
    scenario = claim(writing().add_words(Leo=["Nube"]), "Leo", "Maya")
    scenario.do("new", "drop-word", word="Nube").do("new", "add-word", word="nube")
    assert (counts(scenario), readable(scenario, "Leo")) == ({"Leo": 2}, ["nube"])
    assert readable(scenario.do("Leo", "take-back"), "Leo") == ["Nube"]
    scenario.do("Maya", "carry", target="Leo")
    assert readable(scenario, "Leo") == []


def test_similar_words_surprises_and_changing_the_word_do_not_apply():
    scenario = writing(mode="similar", surprise=True).add_words(Leo=["Nube"]).deal()
    played = scenario.round.settings
    assert (played.mode, played.surprise, scenario.round.decoy) == ("classic", False, None)
    with refused(RoomRefusal.WORD_STAYS):
        scenario.do("Leo", "redeal")


def test_the_last_guess_is_judged_as_for_an_own_word():
    scenario = writing().add_words(**{name: ["El murciélago"] for name in FOUR[:3]}).deal()
    assert scenario.accuse("Alex").do("Alex", "guess", word="murcielago").winner == "impostor"
