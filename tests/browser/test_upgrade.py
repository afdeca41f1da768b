"""The last release runs from this repository's history, and is replaced in mid-round."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.processes import ROOT, Game, program

pytestmark = pytest.mark.slow
LAST_RELEASE = "fe16a9a"
ITS_COMMAND = (sys.executable, "-m", "app.server")


@pytest.fixture
def last_release(tmp_path):
    command = [program("git"), "-C", ROOT, "archive", LAST_RELEASE, "app"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the repository's whole history")
    subprocess.run([program("tar"), "-xC", tmp_path], input=archive.stdout, check=True)
    return tmp_path


def test_pages_left_open_across_the_upgrade_reload_and_play_on(
    last_release, tmp_path, redis, player
):
    old = Game(
        tmp_path / "old", workers=1, command=ITS_COMMAND, cwd=last_release, REDIS_URL=redis.url
    )
    with old:
        names = ("Maya", "Leo", "Sara", "Alex")
        group = Group([player(old.url, name) for name in names]).to_vote()
        # That release's script takes a host who has picked a name for one who is still typing.
        first, second = [each for each in group.civilians if each is not group.host][:2]
        first.vote(group.impostor.name)
        second.choose(group.impostor.name)
        for each in group.players:
            expect(each["#stream"]).to_have_count(0)

    with Game(tmp_path / "new", workers=1, port=old.port, REDIS_URL=redis.url):
        expect(first["#stream"]).to_be_attached()
        assert first.read_card() == group.word
        second.press("vote")  # whom they chose is still chosen
        for each in group.players:
            expect(each["#stream"]).to_be_attached()
        group.accuse(group.impostor, set(group.players) - {first, second})
        group.impostor.guess(group.word)
        for each in group.players:
            each.sees_winner("impostor")
