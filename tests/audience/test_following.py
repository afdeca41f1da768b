"""Viewers' streams, from the real command."""

from contextlib import ExitStack

from app.game.store.room_store import key
from tests.support.phones import Party
from tests.support.viewers import Viewer, split_on, watch_path


def test_a_viewer_follows_a_round_and_their_pick_publishes_nothing(game, redis):
    party = Party(game.url, audience="on", guess=None).to_vote()
    viewer, impostor = Viewer(game.url, watch_path(party.host)), party.ids[party.impostor.name]
    viewer.look()
    with viewer.listen() as own, viewer.listen("?tv=1") as tv, redis.client.pubsub() as channel:
        assert own.phase("vote").offers("pick")
        channel.subscribe(key(party.code))
        viewer.pick(impostor)
        party.accuse(party.impostor, party.phones[:1])
        heard = (m["data"].split() for m in channel.listen() if m["type"] == "message")
        first_saved = next(version for kind, version, _ in heard if kind == b"saved")
        assert first_saved.decode() == viewer.look().one("#room")["data-version"]
        party.accuse(party.impostor, party.phones[1:])
        result = own.phase("result")
        assert result.words_in("#own h2") == "You spotted the impostor!"
        assert split_on(result) == split_on(tv.phase("result")) == {impostor: 1}
        party.host.tap("settings", audience=None)
        assert own.until("closed") == tv.until("closed") == "gone"


def test_a_crowd_is_not_held_to_the_onlookers_cap_and_leaves_it_free(game):
    party = Party(game.url, audience="on")
    path = watch_path(party.host)
    with ExitStack() as stack:
        streams = [stack.enter_context(Viewer(game.url, path).listen()) for _ in range(45)]
        streams.append(stack.enter_context(Viewer(game.url, path).listen("?tv=1")))
        party.deal()
        assert {stream.phase("reveal").word for stream in streams} == {None}
