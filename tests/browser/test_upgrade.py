"""The first release runs from this repository's history, and is replaced in mid-round."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.processes import ROOT, Game, program

FIRST_RELEASE = "0a178b2"


@pytest.fixture
def first_release(tmp_path):
    command = [program("git"), "-C", ROOT, "archive", FIRST_RELEASE, "app"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the repository's whole history")
    subprocess.run([program("tar"), "-xC", tmp_path], input=archive.stdout, check=True)
    return tmp_path


@pytest.mark.slow
def test_pages_left_open_across_the_upgrade_play_on(first_release, tmp_path, redis, player):
    with Game(tmp_path / "old", workers=1, cwd=first_release, REDIS_URL=redis.url) as old:
        scenario = Group([player(old.url, name) for name in ("Maya", "Leo", "Sara")]).to_vote()
        first, second = scenario.civilians
        first.vote(scenario.impostor.name)
        second.choose(scenario.impostor.name)
        for each in scenario.players:
            expect(each["#room[data-step]"]).to_have_count(0)
            each.page.evaluate("window.isTheOldPage = true")

    with Game(tmp_path / "new", workers=1, port=old.port, REDIS_URL=redis.url):
        for each in scenario.players:
            expect(each["#room[data-step]"]).to_have_count(1)
        assert first.read_card() == scenario.word
        second.press("vote")  # whom they chose is still chosen
        scenario.impostor.vote(first.name)
        scenario.impostor.guess(scenario.word)
        for each in scenario.players:
            each.sees_winner("impostor")
        scenario.to_vote("next").accuse(scenario.civilians[0]).host.sees_winner("impostor")
        assert all(each.page.evaluate("window.isTheOldPage") for each in scenario.players)
