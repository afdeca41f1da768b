"""What a table's host, an outsider and a projector are kept from."""

from hashlib import sha256

import pytest

from app import Config, create_app
from app.game.store.room_store import Snapshot
from app.groups.rules.following import empty_room
from app.groups.rules.state import Group, Member, Table
from tests.support.classes import Class
from tests.support.phones import Phone
from tests.support.secret_rounds import dealt, steps, variants
from tests.support.stored import token_of, with_real_devices

APP = create_app(Config(rate_limits=False))
SERVICES = APP.extensions["impostor"]
WORDS = ("Zarzamora", "Quetzal", "Xilófono")


@pytest.fixture
def lesson(app):
    """A group on a saved list, at one table."""
    teacher = Phone(app, "Teacher").create()
    teacher.tap("words", text="\n".join(WORDS))
    setup = teacher.tap("save-setup").one("a[data-setup]")["href"].rpartition("/")[2]
    group = Class(app, 4, setup=setup)
    waiting = group.pupils[0].visit()
    return group, group.split()[0], setup, waiting


def test_a_tables_host_can_neither_see_nor_keep_nor_change_what_is_played(lesson):
    _, table, setup, waiting = lesson
    host, lobby = table.host, table.host.look()
    table.play_a_round()
    assert table.word in WORDS
    for page in (waiting, lobby, host.look(), host.get("/"), host.get("/rules")):
        assert not any(secret in page.text for secret in {setup, *WORDS} - {table.word})
    for action in ("settings", "words", "preset", "save-setup", "add-guest", "remove", "lock"):
        page = host.send(action, rounds=1, text="Sol", name="Zoe", target="p2")
        assert (page.status, lobby.offers(action), page.offers(action)) == (403, None, None)
    assert host.send("rename", name="Rude").status == 403
    assert host.get(f"/r/{table.code}/words.csv").status == 403
    assert host.post("/groups", {"room": table.code}).status == 403
    host.tap("next")
    assert "setup" not in host.http.cookies


def test_a_table_takes_nobody_from_outside_even_once_it_is_empty(lesson):
    group, table, _, _ = lesson
    stranger = group.stranger()
    stranger.code = table.code
    assert not stranger.look().offers("join")
    assert stranger.send("claim", target="p1").status == 403
    for phone in table.phones:
        assert stranger.send("join", name="Zoe").status == 403
        phone.tap("leave")
    assert "group’s code" in stranger.send("join", name="Zoe").alert


def test_the_board_shows_a_word_only_when_asked_and_only_for_that_deal(lesson):
    group, table, _, _ = lesson
    table.play_a_round()
    assert table.word not in group.board().text
    link = group.board().one("[data-table] details a.button")["href"]
    assert group.leader.get(link).word == table.word
    assert table.word not in group.stranger().get(link).text
    assert table.deal().word not in group.leader.get(link).text


def test_no_name_is_on_the_board_until_the_leader_has_had_the_chance_to_read_it(app):
    group = Class(app, 3, show_names=False)
    group.stranger().ask("claim", target="p1")
    assert "Pupil" not in group.board().text + group.stranger().visit().text
    group.split()[0].play_a_round()
    read = group.leader.visit("?open=people")
    assert "Pupil 2" in read.text
    assert "Pupil" not in group.board().text
    group.arrive("Rude")
    group.leader.ask("show-names", last=read.one("[name=last]")["value"])
    for board in (group.board(), group.tap("end")):
        assert "Pupil 2" in board.text
        assert "Rude" not in board.text


def pages(table, monkeypatch):
    """The board, the wait and the join form, after each move of a round at this table."""
    client, groups, log = APP.test_client(use_cookies=False), SERVICES.groups, []
    for _ in steps(table, "Nora"):
        if table.phase == "result":
            break
        room = with_real_devices(table.room)
        seats = (Member(int(p.id[1:]), p.name, p.device, True, table=1) for p in room.players)
        members = (*seats, Member(99, "Late", device_of("Late")))
        group = Group("BCDFGH", room.settings, 0, (device_of("Leader"),), "KEY", mix=1)
        group = group.but(members=members, tables=(Table(1, 1, room.code, room.host),))
        room = room.but(table=empty_room(group, group.tables[0], room.setup).table)
        found = [Snapshot(room, table.world.now)]
        monkeypatch.setattr(groups.store, "find", lambda code, group=group: group)
        monkeypatch.setattr(groups.seating, "tables", lambda group, found=found: (group, found))
        monkeypatch.setattr(groups.seating, "table_of", lambda group, device: (group, None))
        for name in ("Leader", "Late", "Stranger"):
            reply = client.get("/g/BCDFGH", headers={"Cookie": f"device={token_of(name)}"})
            assert (reply.status_code, b"data-table" in reply.data) == (200, name == "Leader")
            log.append(reply.data)
    return log


def device_of(name):
    return sha256(token_of(name).encode()).hexdigest()[:32]


@variants(elimination=False)
def test_a_groups_pages_are_the_same_whatever_the_word_and_whoever_the_impostor(
    variant, monkeypatch
):
    one = pages(dealt(variant, "Faro", ["Alex", "Leo"]), monkeypatch)
    other = pages(dealt(variant, "Palomitas", ["Sara", "Maya"]), monkeypatch)
    assert len(set(one)) > 5
    assert one == other
