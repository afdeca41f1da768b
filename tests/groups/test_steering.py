"""The leader moves people and names hosts, and a table does not wait for a host who has gone."""

import pytest

from tests.support.classes import Class
from tests.support.stored import age, store_of

HTMX = {"HX-Request": "true"}


def move(group, pupil, table):
    return group.leader.ask("move", target=group.ids[pupil.name], table=table.code)


def hosts(table):
    return [phone for phone in table.phones if phone.look().offers("give-host")]


def test_someone_who_is_moved_watches_the_round_in_play_and_is_dealt_into_the_next(app):
    group = Class(app, 8)
    old, new = group.split()
    points, pupil = old.play_a_round(), old.civilians[0]
    new.to_discussion()
    assert [move(group, pupil, new).status for _ in range(2)] == [200, 200]
    assert pupil.get(f"/r/{old.code}", headers=HTMX).status == 404
    page = pupil.get(f"/r/{old.code}")
    assert (page.response.url.path, page.word) == (f"/r/{new.code}", None)
    assert pupil.name not in old.impostor.look().ids
    pupil.visit()
    new.host.tap("cancel")
    assert "2 points in all" in pupil.look().words_in("#group-points")
    new.host.tap("next")
    assert pupil.look().offers("confirm")
    assert points.items() <= group.scores.items()


def test_points_count_once_however_often_their_owner_is_moved(app):
    group = Class(app, 8)
    old, new = group.split()
    points, pupil = old.play_a_round(), old.civilians[0]
    for table in (new, old):
        move(group, pupil, table)
    assert pupil.visit().scores == points
    move(group, pupil, new)
    before = group.scores
    group.split()
    assert group.scores == before
    assert points.items() <= before.items()


def test_a_move_that_cannot_be_made_names_its_cause(app):
    group = Class(app, 8)
    one, other = group.split()
    assert "no longer in the group" in group.leader.ask("move", target="p1", table="x").alert
    assert "not in the group" in group.leader.ask("move", target="p99", table=one.code).alert
    other.host.tap("leave")
    assert "not at a table" in move(group, other.host, one).alert
    for number in range(8):
        group.arrive(f"Late {number}")
        group.tap("show-names")
        move(group, group.pupils[-1], one)
    assert "is full" in move(group, other.others[0], one).alert


def test_the_leader_names_a_host_who_is_playing(app):
    group = Class(app, 4)
    assert "not at a table" in group.leader.ask("make-host", target="p1").alert
    (table,) = group.split()
    heir, resting, _ = table.others
    resting.send("rest")
    for _ in range(2):
        assert group.leader.ask("make-host", target=table.ids[heir.name]).status == 200
    for page in (
        group.leader.ask("make-host", target=table.ids[resting.name]),
        heir.send("give-host", target=table.ids[resting.name]),
    ):
        assert page.alert == "Someone who is sitting out cannot host a table."
    assert hosts(table) == [heir]


def test_a_tap_on_a_name_offers_both_and_shows_no_hidden_name(app):
    group = Class(app, 8, show_names=False)
    old, new = group.split()
    pupil = old.others[0]
    link = group.board().one(f'[data-member="{old.ids[pupil.name]}"] a')["href"]
    page = group.leader.get(link)
    assert "Pupil" not in page.text
    group.leader.tap("make-host", on=page)
    assert hosts(old) == [pupil]
    group.leader.tap("move", on=page, table=page.one("[name=table]")["value"])
    assert pupil.name in new.host.look().ids


def test_a_host_who_sits_out_passes_the_role_on(app):
    (table,) = Class(app, 4).split()
    table.host.send("rest")
    (heir,) = hosts(table)
    assert heir is not table.host
    assert heir.tap("start").phase == "reveal"


@pytest.mark.parametrize("phase", ["reveal", "vote"])
def test_a_host_who_misses_a_last_call_passes_the_role_to_someone_who_answered(app, phase):
    group = Class(app, 5)
    (table,) = group.split(5)
    absent, *present = table.others
    if phase == "reveal":
        table.deal()
        for phone in present:
            phone.tap("confirm")
    else:
        table.to_vote().accuse(absent, voters=present)
    group.move_on(table)
    age(store_of(app), table.code, 16)
    (heir,) = hosts(table)
    assert heir in present


@pytest.mark.parametrize("action", ["rename", "remove"])
@pytest.mark.parametrize("before", ["stays", "leaves", "is moved"])
def test_a_name_that_the_leader_has_changed_or_removed_is_nowhere(app, action, before):
    group = Class(app, 8)
    table, other = group.split()
    table.play_a_round()
    rude, witness = table.impostor, table.civilians[0]
    seat = table.ids[rude.name]
    group.leader.ask("rename", target=seat, name="Rude")
    for heir in (table.ids[witness.name], seat):
        group.leader.ask("make-host", target=heir)
    rude.tap("finish")
    assert "Rude" in witness.look().text
    if before == "leaves":
        rude.tap("leave")
    elif before == "is moved":
        group.leader.ask("move", target=seat, table=other.code)
    group.leader.ask(action, target=seat, name="Bea")
    pages = [witness.look(), other.host.look(), witness.get(f"/r/{table.code}/last"), group.board()]
    assert not any("Rude" in page.text for page in pages)
    assert "Rude" not in repr(store_of(app).load(table.code).room)


def test_a_removed_name_leaves_the_podiums_drawings_too(app):
    group = Class(app, 4)
    group.tap("split", size=4, preset="drawing")
    (table,) = group.tables()
    for phone in table.deal().phones:
        phone.tap("confirm")
    for _ in range(8):
        artist = next(phone for phone in table.phones if phone.look().offers("pass"))
        artist.send("stroke", points="1,1 500,500")
    table.host.tap("call-vote")
    table.accuse(table.impostor).impostor.tap("give-up")
    table.host.tap("finish")
    rude = next(phone for phone in table.civilians if phone is not table.host)
    group.leader.ask("remove", target=table.ids[rude.name])
    room = store_of(app).load(table.code).room
    assert room.history[0].exhibit
    assert rude.name not in repr(room)


def test_a_hidden_name_is_on_no_podium_but_its_owners(app):
    group = Class(app, 3, show_names=False)
    (table,) = group.split()
    table.play_a_round()
    group.tap("end")
    winner = table.civilians[0]
    assert "Pupil" not in table.impostor.visit().words_in("main")
    assert winner.name in winner.visit().words_in(".place1")
