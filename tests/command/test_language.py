"""The terminal's language."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

from app import terminal
from app.config import ConfigError
from app.terminal import _, system_language, translated
from tests.support.phones import Phone
from tests.support.processes import Game


@pytest.fixture
def language(monkeypatch):
    def given(system="linux", **env):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG"):
            monkeypatch.setenv(name, env.get(name, ""))
        system_language.cache_clear()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            return system_language()

    yield given
    system_language.cache_clear()


@pytest.mark.parametrize(
    ("env", "spoken"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "es"}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES@euro"}, "es"),
        ({"LANG": "es_AR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "es_CL"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "../es"}, "en"),
    ],
)
def test_the_locale_decides_as_it_does_for_other_programs(language, env, spoken):
    assert language(**env) == spoken


def test_without_a_locale_windows_is_asked(language, monkeypatch):
    mexican = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x080A))
    monkeypatch.setattr(ctypes, "windll", mexican, raising=False)
    assert (language("win32"), language("win32", LANG="C")) == ("es", "en")


def test_without_a_locale_macos_is_asked(language, monkeypatch):
    listed = '(\n    "eu-ES",\n    "es-419",\n    en\n)\n'
    monkeypatch.setattr(terminal.subprocess, "check_output", lambda *args, **options: listed)
    assert language("darwin") == "es"


def test_an_error_is_translated_whole_for_the_terminal_and_stays_english_for_a_log(language):
    language(LANG="es_ES")
    blanks = {"name": "PORT", "expected": _("a port from 1 to 65535"), "typed": "100%"}
    error = ConfigError(_("%(name)s must be %(expected)s, not '%(typed)s'", **blanks))
    assert translated(error) == "PORT debe ser un puerto del 1 al 65535, no '100%'"
    assert str(error) == "PORT must be a port from 1 to 65535, not '100%'"


@pytest.mark.slow
def test_the_game_starts_in_spanish_and_logs_in_english(tmp_path, redis):
    with Game(tmp_path, workers=1, REDIS_URL=redis.url, LC_ALL="es_ES.UTF-8") as game:
        Phone(game.url, "Maya").create()
    text = game.log.read_text()
    assert "Ctrl-C detiene el juego." in text and '"event": "room_created"' in text
