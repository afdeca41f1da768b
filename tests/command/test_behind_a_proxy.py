"""The game behind an operator's own nginx: under a path, and set up wrongly."""

import re
from contextlib import contextmanager

import pytest

from app.web.invites import qr_svg
from tests.support.browser import Group
from tests.support.nginx import nginx
from tests.support.operator import complaints
from tests.support.phones import Page, Phone
from tests.support.processes import ROOT, Game, free_port

pytestmark = pytest.mark.slow


def site(port, location, upstream):
    return f"server {{ listen 127.0.0.1:{port}; location {location} {{ proxy_pass {upstream}; }} }}"


@contextmanager
def under_a_path(folder, host, strips=False):
    """nginx has the location that docs/hosting.md shows."""
    (location,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)
    port = free_port()
    url = f"http://{host}:{port}/impostor"
    with Game(folder, IMPOSTOR_PUBLIC_URL=f"{url}/", IMPOSTOR_TRUSTED_PROXIES="1") as game:
        location = location.replace("http://127.0.0.1:8000", game.url + "/" * strips)
        with nginx(folder, port, f"server {{ listen 127.0.0.1:{port}; {location} }}"):
            yield url
    assert complaints(game) == []


def test_a_round_is_played_under_a_path(tmp_path, player):
    with under_a_path(tmp_path, "lan.test") as url:
        players, replies = [player(url, name) for name in ("Maya", "Leo", "Sara")], []
        for each in players:
            each.context.on("response", lambda reply: replies.append((reply.url, reply.status)))
        group = Group(players)
        assert group.host["#link"].inner_text() == f"{url}/r/{group.code}"
        group.to_vote().accuse(group.impostor).impostor.guess("zzzzzz")
        for each in players:
            each.sees_winner("group")
            assert {cookie["path"] for cookie in each.context.cookies()} == {"/impostor"}
            each.page.close()
    assert (f"{url}/r/{group.code}/events", 200) in replies
    assert [reply for reply in replies if not reply[0].startswith(url) or reply[1] >= 400] == []


def test_every_link_works_under_a_path_that_the_proxy_strips(tmp_path):
    with under_a_path(tmp_path, "127.0.0.1", strips=True) as url:
        maya = Phone(url.removesuffix("/impostor"))
        lobby = maya.post("/impostor/rooms", {"name": "Maya"})
        room = lobby.response.url
        assert maya.http.get(f"{room}/qr.svg").content == qr_svg(str(room))
        saved = maya.tap("save-setup", on=lobby)
        board = maya.post("/impostor/groups")
        assert url.removeprefix("http://") in board.words_in("#invitation")
        pages, seen = [lobby, saved, board, Phone(url).get(str(room))], set()
        while pages:
            html = pages.pop().html
            for name in ("href", "src", "action", "formaction", "hx-get", "sse-connect"):
                for tag in html.select(f"[{name}]"):
                    link = str(room.join(tag[name].partition("?")[0]))
                    assert link.startswith((url, "data:")), tag
                    if name in ("href", "src") and link.startswith(url) and link not in seen:
                        seen.add(link)
                        reply = maya.http.get(link)
                        assert reply.status_code == 200, link
                        if "html" in reply.headers["Content-Type"]:
                            pages.append(Page(reply.text))
        assert {f"{url}/privacy", f"{url}/manifest.webmanifest", f"{room}/tv"} <= seen


def test_with_only_proxy_pass_the_page_and_the_log_name_the_setting_that_mends_it(tmp_path):
    port = free_port()
    with Game(tmp_path) as game, nginx(tmp_path, port, site(port, "/", game.url)) as url:
        for _ in range(2):
            refused = Phone(url, Origin=url).post("/rooms", {"name": "Maya"})
            assert refused.status == 403 and "IMPOSTOR_PUBLIC_URL" in refused.alert
        game.stop()
        (complaint,) = complaints(game)
        assert "IMPOSTOR_PUBLIC_URL" in complaint["advice"]
        game.log.unlink()
        with Game(tmp_path, port=game.port, IMPOSTOR_PUBLIC_URL=url) as mended:
            maya = Phone(url, "Maya", Origin=url).create()
            assert maya.look().words_in("#link") == f"{url}/r/{maya.code}"
        (complaint,) = complaints(mended)
        assert re.search("without X-Forwarded-For.*IMPOSTOR_TRUSTED_PROXIES", complaint["advice"])


@pytest.mark.parametrize(
    ("settings", "headers", "named"),
    [
        ({}, {"X-Forwarded-For": "192.0.2.7"}, "Set IMPOSTOR_TRUSTED_PROXIES"),
        ({"IMPOSTOR_TRUSTED_PROXIES": "1"}, {}, "without X-Forwarded-For"),
    ],
)
def test_the_log_says_when_all_players_would_share_one_address(tmp_path, settings, headers, named):
    with Game(tmp_path, **settings) as game:
        Phone(game.url, "Maya", Origin=game.url, **headers).create()
    (complaint,) = complaints(game)
    assert named in complaint["advice"]
