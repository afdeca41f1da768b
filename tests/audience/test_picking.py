"""Viewers pick a suspect, and the result shows how they split."""

import pytest

from app import Config, create_app
from tests.support.phones import Party
from tests.support.scenario import FIVE
from tests.support.stored import store_of
from tests.support.viewers import Viewer, split_on, watch_path


@pytest.fixture
def party(app):
    return Party(app, audience="on", guess=None)


def viewers_of(app, party, count=1, **options):
    path = watch_path(party.host)
    return [Viewer(app, path, **options) for _ in range(count)]


def catch_the_impostor(party):
    party.host.tap("call-vote")
    party.accuse(party.impostor)


def test_picks_are_open_from_the_first_clue_until_the_vote_closes(app):
    party = Party(app, audience="on")
    (viewer,), leo = viewers_of(app, party), party.ids["Leo"]
    assert viewer.pick(leo).status == 409
    party.deal()
    assert viewer.pick(leo).status == 409
    for phone in party.phones:
        phone.tap("confirm")
    assert viewer.tap("pick", target=party.ids["Sara"]).status == 200
    party.host.tap("call-vote")
    assert viewer.pick(leo).status == 200
    party.accuse(party.impostor)
    late = viewer.pick(party.ids["Sara"])
    assert (late.status, late.phase) == (409, "guess")
    assert split_on(party.impostor.tap("give-up")) == {leo: 1}


def test_the_result_shows_everyone_the_split_with_one_pick_a_device(app, party):
    party.to_discussion()
    impostor, civilian = (party.ids[p.name] for p in (party.impostor, party.civilians[0]))
    fickle, right, wrong = viewers_of(app, party, 3)
    for target in (civilian, impostor, impostor):
        fickle.pick(target)
    right.pick(impostor)
    wrong.pick(civilian)
    assert (fickle.picked, wrong.picked) == (impostor, civilian)
    catch_the_impostor(party)
    for page in (wrong.look(), wrong.look("/tv"), *(phone.look() for phone in party.phones)):
        assert split_on(page) == {impostor: 2, civilian: 1}
        assert page.words_in("#split h2") == "2 of 3 in the audience spotted the impostor"
    assert right.look().words_in("#own h2") == "You spotted the impostor!"
    assert wrong.look().words_in("#own h2") == "They fooled you!"


def test_a_viewer_is_told_how_often_they_were_right_in_the_rounds_that_counted(app, party):
    (viewer,) = viewers_of(app, party)
    for is_right in (True, False):
        party.to_discussion()
        assert viewer.picked is None
        viewer.pick(party.ids[(party.impostor if is_right else party.civilians[0]).name])
        catch_the_impostor(party)
    viewer.pick(party.to_discussion().ids[party.impostor.name])
    assert party.host.tap("cancel").words_in("#split h2") == "The audience’s suspects"
    assert viewer.look().words_in("#own p b") == "Right so far: 1 of 2."


def test_a_pick_neither_writes_the_room_nor_shows_to_anyone_else(app):
    party = Party(app, audience="on", discussion_seconds=0).to_discussion()
    picker, other = viewers_of(app, party, 2)
    picker.look()

    def all_there_is():
        pages = (other.look(), other.look("/tv"), *(phone.look() for phone in party.phones))
        return store_of(app).load(party.code).room, [page.text for page in pages]

    before = all_there_is()
    assert picker.pick(party.ids["Leo"]).status == 200
    assert all_there_is() == before


def test_a_pick_for_nobody_or_for_an_earlier_deal_is_refused_and_the_last_one_stays(app, party):
    (viewer,), leo = viewers_of(app, party.to_discussion()), party.ids["Leo"]
    viewer.pick(leo)
    assert [viewer.pick(target).status for target in ("", "p99", "tie")] == [422] * 3
    assert viewer.pick(party.ids["Sara"], deal=0).status == 409
    assert viewer.picked == leo


def test_with_elimination_each_lap_asks_again_among_those_still_in(app):
    party = Party(app, names=FIVE, audience="on", elimination="on").to_vote()
    (viewer,), out = viewers_of(app, party), party.civilians[0]
    party.accuse(out)
    assert viewer.pick(party.ids[party.impostor.name]).status == 409
    party.host.tap("next")
    assert len(viewer.look().html.select("#own button")) == 4
    assert viewer.pick(party.ids[out.name]).status == 422
    assert viewer.pick(party.ids[party.impostor.name]).status == 200


def test_a_pick_that_the_last_ballot_overtakes_does_not_count(app, party):
    party.to_vote()
    audiences = app.extensions["impostor"].audiences
    open_vote = store_of(app).load(party.code).room
    party.accuse(party.impostor)
    assert audiences.store.pick(open_vote, "slow device", party.ids["Leo"]) is None
    assert split_on(party.host.look()) == {}


def test_one_address_cannot_flood_the_count_by_dropping_its_cookie():
    app = create_app(Config.from_env({"IMPOSTOR_VIEWERS_PER_ADDRESS": "3"}))
    party = Party(app, audience="on").to_discussion()
    viewers, leo = viewers_of(app, party, 5), party.ids["Leo"]
    pages = [viewer.pick(leo) for viewer in viewers]
    assert [page.status for page in pages] == [200, 200, 200, 429, 429]
    assert "Too many viewers have come from this network" in pages[-1].alert
    assert viewers[0].pick(leo).status == 200
    assert split_on(party.host.tap("cancel")) == {leo: 3}


def test_a_browser_that_blocks_cookies_is_told_so(app, party):
    (viewer,) = viewers_of(app, party.to_discussion())
    page = viewer.look()
    viewer.http.cookies.clear()
    assert "cookies" in viewer.tap("pick", on=page, target=party.ids["Leo"]).alert
