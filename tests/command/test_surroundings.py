"""What other programs leave around the game does not stop it."""

import re
import shutil
import signal
from dataclasses import fields

import pytest

from app import create_app
from app.config import Config, ConfigError, variable
from app.web.render import assets
from tests.support.operator import TOKEN, complaints, is_running, metrics
from tests.support.phones import Phone
from tests.support.processes import ROOT, Game, eventually


def test_stray_files_among_the_images_are_passed_over(tmp_path, monkeypatch):
    tidy = assets.Assets()
    monkeypatch.setattr(assets, "STATIC", shutil.copytree(assets.STATIC, tmp_path / "static"))
    for name in (".DS_Store", "._icon.svg", "Thumbs.db", "icon.svg~"):
        (assets.STATIC / "images" / name).write_bytes(b"\0\1")
    (assets.STATIC / "images" / "@eaDir").mkdir()
    assert assets.Assets().files == tidy.files


@pytest.mark.slow
def test_workers_are_replaced_after_the_temporary_folder_was_cleaned(tmp_path, redis):
    (scratch := tmp_path / "scratch").mkdir()
    settings = {"TMPDIR": str(scratch), "REDIS_URL": redis.url, "IMPOSTOR_METRICS_TOKEN": TOKEN}
    with Game(tmp_path, workers=1, **settings) as game:
        (old,) = game.workers
        for folder in scratch.iterdir():
            shutil.rmtree(folder)
        game.process.send_signal(signal.SIGHUP)
        eventually(lambda: not is_running(old))
        Phone(game.url, "Maya").create()
        assert metrics(game)["impostor_rooms_created_total"] == 1
    assert (game.process.returncode, complaints(game)) == (0, [])


@pytest.mark.parametrize(
    ("env", "port"),
    [
        ({"PORT": "5000"}, 5000),
        ({"PORT": "5000", "IMPOSTOR_PORT": "6000"}, 6000),
        ({"PORT": "anything", "IMPOSTOR_PORT": "6000"}, 6000),
        ({"PORT": "5000", "IMPOSTOR_PORT": " "}, 5000),
        ({"IMPOSTOR_PORT": "tcp://10.0.0.11:80"}, 8000),
        ({"IMPOSTOR_PORT": "tcp://10.0.0.11:80", "PORT": "5000"}, 5000),
    ],
)
def test_the_port_is_our_own_variable_or_else_the_platforms(env, port):
    assert Config.from_env(env).port == port


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_data_folder_is_where_every_release_has_kept_it(monkeypatch, tmp_path, system):
    monkeypatch.setattr("sys.platform", system)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert Config().data_dir == tmp_path / ".local/share/el-impostor"
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Config().data_dir == tmp_path / "el-impostor"


@pytest.mark.parametrize("other", [b"nombre=Jos\xe9", b"se\xf1a=1", b'open="quote'])
def test_another_apps_cookie_is_ignored(game, other):
    maya = Phone(game.url, "Maya").create()
    cookies = other + b"; device=" + maya.http.cookies["device"].encode()
    assert maya.get(f"/r/{maya.code}", headers={b"Cookie": cookies}).offers("lock")


def test_the_operator_chooses_the_language_for_browsers_that_ask_for_none_of_ours():
    app = create_app(Config.from_env({"IMPOSTOR_LANGUAGE": "en"}))
    spoken = [Phone(app, language=asked).get("/").one("html")["lang"] for asked in ("nl", "", "fr")]
    assert spoken == ["en", "en", "fr"]
    with pytest.raises(ConfigError, match="IMPOSTOR_LANGUAGE must be one of es, en, "):
        Config.from_env({"IMPOSTOR_LANGUAGE": "nl"})


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("http://example.org:80", "http://example.org"),
        ("https://example.org:443/", "https://example.org"),
        ("http://example.org:443", "http://example.org:443"),
    ],
)
def test_the_public_address_is_taken_as_a_browser_writes_it(typed, origin):
    app = create_app(Config.from_env({"IMPOSTOR_PUBLIC_URL": typed}))
    maya = Phone(app, "Maya", Origin=origin).create()
    assert maya.look().words_in("#link") == f"{origin}/r/{maya.code}"


def test_compose_passes_on_every_setting_that_it_does_not_decide():
    decided = {"host", "port", "data_dir", "packs_dir", "share", "open"}
    passed = re.findall(r"^ +([A-Z_]+):", (ROOT / "deploy/compose.yaml").read_text(), re.MULTILINE)
    assert {variable(f.name) for f in fields(Config) if f.name not in decided} <= set(passed)


def test_a_bad_port_is_blamed_on_the_variable_that_gave_it():
    with pytest.raises(ConfigError, match=r"^PORT must be a port"):
        Config.from_env({"PORT": "http"})
