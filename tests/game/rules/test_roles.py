"""How many impostors there are and what each holds: Mr White, partners, and surprise rounds."""

from itertools import pairwise

import pytest

from app.game.rules.refusals import Why
from app.game.views.base import Viewer
from app.game.views.card import card_of
from app.game.views.stage import stage_of
from tests.support.table import NAMES, PACKS, SEVEN, Table, refused


def cards(table):
    return {name: card_of(table.round, table.ids[name], Viewer(), PACKS) for name in table.cast}


@pytest.mark.parametrize(
    ("elimination", "players", "dealt"),
    [(False, 6, 1), (False, 9, 2), (False, 10, 3), (True, 4, 1), (True, 5, 2), (True, 7, 3)],
)
def test_as_many_impostors_as_fit_are_dealt_and_the_lobby_knows_beforehand(
    elimination, players, dealt
):
    table = Table(*NAMES[:players], impostors=3, elimination=elimination)
    assert stage_of(table.room).scene.next_impostor_count == len(table.deal().impostors) == dealt


def test_without_elimination_catching_any_of_three_catches_all():
    table = Table(*NAMES[:10], impostors=3, guess=False).deal()
    assert table.accuse(table.impostors[1]).winner == "group"


def test_in_mixed_one_impostor_has_no_word_and_the_others_have_the_similar_one():
    table = Table(*SEVEN, mode="mixed", impostors=3, elimination=True).deal("Faro", decoy="Muelle")
    held = cards(table)
    assert sorted(held[name].word for name in table.impostors) == ["", "Muelle", "Muelle"]
    assert {held[name].word for name in table.civilians} == {"Faro"}
    roles = {
        held[name].word: stage_of(table.accuse(name).room).scene.verdict.role
        for name in table.impostors
    }
    assert roles == {"": "mr_white", "Muelle": "undercover"}


def test_with_one_impostor_mixed_plays_as_similar():
    table = Table(mode="mixed", impostors=2).deal("Faro", decoy="Muelle")
    assert (table.round.settings.mode, cards(table)[table.impostors[0]].word) == (
        "similar",
        "Muelle",
    )


def test_mixed_cannot_be_combined_with_the_rooms_own_words():
    with refused(Why.SIMILAR_OWN):
        Table().upload("Abuela").set(mode="mixed")


@pytest.mark.parametrize(("mode", "named"), [("classic", 2), ("mixed", 0), ("similar", 0)])
def test_in_classic_each_partners_card_names_the_others(mode, named):
    table = Table(*NAMES[:10], impostors=3, partners=True, mode=mode).deal()
    for name, card in cards(table).items():
        others = set(table.impostors) - {name} if named and name in table.impostors else set()
        assert {face.name for face in card.partners} == others


def surprises(deals, **settings):
    table, found = Table(*SEVEN, surprise=True, rounds=99, point_to_vote=True, **settings), []
    while len(found) < deals:
        if len(table.room.history) == 20:
            table.do("Maya", "finish").do("Maya", "again")
        is_first = not table.room.history
        found.append(table.deal().round.is_surprise)
        assert not (is_first and found[-1])
        table.accuse((table.civilians or table.cast)[0])
    return found


def test_about_one_deal_in_eight_is_a_surprise_but_never_a_games_first_nor_two_running():
    found = surprises(1500)
    assert not any(one and other for one, other in pairwise(found))
    assert 0.08 < sum(found) / len(found) < 0.14


@pytest.mark.parametrize("settings", [{"partners": True, "impostors": 2}, {"mode": "similar"}])
def test_there_are_no_surprises_with_partners_or_outside_classic(settings):
    assert not any(surprises(100, **settings))
    assert "surprise" in Table(surprise=True, **settings).room.settings.ruled_out


@pytest.mark.parametrize("settings", [{}, {"elimination": True}, {"tie": "revote"}])
def test_a_surprise_ends_as_its_first_vote_closes_with_no_winner_and_does_not_count(settings):
    table = Table(**settings).deal(impostor=NAMES[:4]).to_vote()
    table.vote(Maya="Leo", Leo="Maya", Sara="Leo", Alex="Maya")
    assert (table.winner, table.round.ending, table.room.history) == ("none", "surprise", ())
    assert not any(player.turns for player in table.room.players)
