"""Two instances behind deploy/nginx.conf, with only its ports changed."""

from contextlib import ExitStack

import pytest

from tests.support.nginx import nginx
from tests.support.operator import TOKEN, metrics
from tests.support.phones import Party, Phone
from tests.support.processes import ROOT, Game, RedisServer, free_port
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow


def nginx_for(folder, first, second):
    port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    for theirs, ours in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        ":8001 ": f":{first.port} ",
        ":8002 ": f":{second.port} ",
    }.items():
        assert site.count(theirs) == 1
        site = site.replace(theirs, ours)
    return nginx(folder, port, site)


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        settings = {
            "REDIS_URL": stack.enter_context(RedisServer(tmp_path / "redis")).url,
            "IMPOSTOR_TRUSTED_PROXIES": "1",
            "IMPOSTOR_METRICS_TOKEN": TOKEN,
            "IMPOSTOR_ROOMS_PER_HOUR": "2",
        }
        games = [stack.enter_context(Game(tmp_path / name, workers=1, **settings)) for name in "ab"]
        yield stack.enter_context(nginx_for(tmp_path, *games)), games


def test_players_spread_over_two_instances_play_on_when_one_dies(site):
    url, games = site
    party = Party(url, rounds=2)
    with ExitStack() as stack:
        streams = [stack.enter_context(phone.listen()) for phone in party.phones]
        assert [metrics(game)["impostor_streams"] for game in games] == [2, 2]
        catch_the_impostor(party.to_vote(), *streams)
        assert all(metrics(game)["impostor_action_seconds_count"] for game in games)

    party.to_vote().accuse(party.impostor, party.phones[:2])
    games[0].kill()
    with party.host.listen() as events:
        catch_the_impostor(party, events, voters=party.phones[2:])
        party.host.tap("next")
        assert sum(events.phase("final").scores.values()) == 12


def test_the_game_sees_the_real_address_and_host_through_nginx(site):
    url, _ = site
    claims = {"Origin": url, "X-Forwarded-Host": "elsewhere.test"}
    phones = [Phone(url, **claims, **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    pages = [phone.post("/rooms", {"name": "Maya"}) for phone in phones]
    assert [page.status for page in pages] == [200, 200, 429]
    assert "elsewhere.test" not in pages[0].text


def test_nginx_leaves_a_list_of_three_megabytes_for_the_game_to_judge(tmp_path, game):
    with nginx_for(tmp_path, game, game) as url:
        maya = Phone(url, "Maya").create()
        assert maya.send("words", text="ñ" * 520_000).phase == "lobby"
