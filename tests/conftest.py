import gc
import os
import signal
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from jinja2 import MemcachedBytecodeCache
from playwright.sync_api import expect, sync_playwright

from app import Config, create_app
from app.web.render import templating
from tests.support.browser import PHONE, Player
from tests.support.processes import Game, RedisServer, program
from tests.support.stored import store_of

os.environ["LC_ALL"] = "C.UTF-8"  # the terminal speaks the system's language


def pytest_configure():
    """Under nohup or `&`, servers would inherit an ignored signal. A handler is not inherited."""
    for name in ("SIGHUP", "SIGINT", "SIGQUIT"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_collection_finish():
    """Or the collector would walk every module and test again for each few pages parsed."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once():
    """Many tests make an app of their own, and each would spend a second compiling."""
    kept = {}  # and not in files, as some tests fill the disk
    compiled = MemcachedBytecodeCache(SimpleNamespace(get=kept.get, set=kept.__setitem__))
    init_app = templating.init_app

    def with_cache(app, services):
        init_app(app, services)
        app.jinja_env.bytecode_cache = compiled

    with patch.object(templating, "init_app", with_cache):
        yield


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def store(redis):
    store = store_of(redis.url)
    with closing(store.backend):
        yield store


@pytest.fixture(scope="session")
def game(redis, tmp_path_factory):
    """The real command with two workers, shared by the tests that do it no harm."""
    folder = tmp_path_factory.mktemp("game")
    with Game(folder, REDIS_URL=redis.url, IMPOSTOR_RATE_LIMITS="off") as server:
        yield server
    assert '"level": "error"' not in server.log.read_text()


@pytest.fixture(scope="session")
def app():
    """In-process, with its rooms in memory."""
    return create_app(Config(rate_limits=False))


@pytest.fixture(scope="session")
def chromium():
    # The shell is Chromium without its windows, which makes a profile in a fraction of the time.
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        # These are plain HTTP that is not localhost, as at a party; nothing else resolves.
        hosts = (
            "--host-resolver-rules=MAP *.test 127.0.0.1, MAP laptop.local 127.0.0.1, "
            "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        # The address bar's pop-ups cost each profile more than the game does. This replaces
        # Playwright's own list, so it repeats the part of it that matters here.
        unused = (
            "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
            "HttpsUpgrades,PaintHolding,Translate,MediaRouter,OptimizationHints"
        )
        # Emulating a GPU costs a fifth more than drawing without one.
        flags = [hosts, unused, "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def player(chromium):
    """Makes players. A script error or a CSP violation on any of their pages fails the test."""
    contexts, faults = [], []

    def new(site, name="", kind=Player, **options):
        options = {"viewport": PHONE, "locale": "en", "reduced_motion": "reduce", **options}
        context = chromium.new_context(**options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        return kind(context, site, name)

    yield new
    for context in contexts:
        context.close()
    assert not faults


def pytest_sessionfinish(session):
    """In CI every program is installed, so a skip is a test that silently stopped running."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
