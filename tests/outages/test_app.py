"""The app goes away in the middle of a vote."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.operator import complaints, is_running
from tests.support.phones import Party, Phone
from tests.support.processes import Game, eventually

pytestmark = pytest.mark.slow


def test_a_round_outlives_kill_9_on_each_worker(tmp_path, redis, mid_vote):
    with Game(tmp_path, REDIS_URL=redis.url) as game:
        vote = mid_vote(game)
        first, second = game.workers
        for worker in (first, second):
            worker.kill()
            eventually(lambda dead=worker: len(set(game.workers) - {dead}) == 2)
            vote.hear_ticks()
        vote.finish()


def test_a_round_outlives_kill_9_on_the_whole_app(tmp_path, redis, mid_vote):
    with Game(tmp_path, REDIS_URL=redis.url) as game:
        vote = mid_vote(game)
        game.kill()
        vote.hesitant.press("vote")
        expect(vote.hesitant["[role=alert]"]).to_be_visible()
        expect(vote.host["#connection"]).not_to_be_empty()
        game.start()
        vote.finish()


def test_a_reload_replaces_the_workers_and_drops_no_request(tmp_path, redis, mid_vote):
    with Game(tmp_path, REDIS_URL=redis.url) as game, ThreadPoolExecutor() as meanwhile:
        vote, old = mid_vote(game), game.workers

        def keep_asking():
            passer_by, statuses = Phone(game.url), set()
            while any(map(is_running, old)):
                statuses.add(passer_by.get(f"/r/{vote.code}").status)
            return statuses

        asking = meanwhile.submit(keep_asking)
        game.process.send_signal(signal.SIGHUP)
        assert asking.result() == {200}
        vote.finish()
    assert complaints(game) == []


def test_a_round_in_the_file_outlives_kill_9(tmp_path, mid_vote):
    with Game(tmp_path) as game:
        vote = mid_vote(game)
        game.kill()
        game.start()
        vote.finish()


def test_answers_and_everyones_words_outlive_kill_9(tmp_path):
    with Game(tmp_path) as game:
        asking, writing = Party(game.url, clues="answers"), Party(game.url, categories="everyone")
        writing.host.tap("add-word", word="Siesta")
        for phone in asking.others:
            phone.tap("ready")
        kind = asking.host.tap("start").offers("answer")["data-kind"]
        text, shown = (asking.ids["Leo"], "Leo") if kind == "player" else ("7", "7")
        for phone in asking.others:
            phone.tap("answer", text=text)
        game.kill()
        game.start()
        answers = asking.host.tap("answer", text=text).html.select("[data-answer]")
        assert [answer.text for answer in answers] == [shown] * 4
        assert writing.deal().word == "Siesta"
