"""`make test-windows`: Windows Python under Wine, from the launcher. It is not a real Windows."""

import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.launchers import downloaded, said
from tests.support.phones import Party, Phone
from tests.support.processes import ROOT, Game, free_port, program
from tests.support.rounds import catch_the_impostor

KEPT = ROOT / "build" / "windows"
LAUNCHER = ("wine", "cmd", "/c", "play-windows.bat")
# Under Wine, Python takes pipes for its standard streams but not files.
THROUGH_PIPES = ("sh", "-c", f"echo | {' '.join(LAUNCHER)} 2>&1 | cat")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def python():
    """3.11, as later ones call functions that Wine 8 does not have."""
    if not (KEPT / "python.exe").exists():
        create = [program("micromamba"), "create", "--yes", "--quiet", "--prefix", KEPT]
        subprocess.run(
            [*create, "--platform=win-64", "-c", "conda-forge", "python=3.11"], check=True
        )
    return KEPT


@pytest.fixture(scope="module")
def env(tmp_path_factory, python):
    """The first "python" on its PATH fails as the Microsoft Store's does; the real one is `py`."""
    program("wine")
    programs = tmp_path_factory.mktemp("programs")
    (programs / "python.bat").write_text("@exit /b 9009\n")
    (programs / "py.bat").write_text(f"@{on_windows(python)}\\python.exe %2 %3 %4 %5 %6 %7 %8 %9\n")
    (programs / "browser.bat").write_text(f"@echo %1 >{on_windows(programs)}\\opened.txt\n")
    env = {
        **os.environ,
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        "WINEPATH": on_windows(programs),
        "BROWSER": on_windows(programs / "browser.bat"),
        "LC_ALL": "C.UTF-8",
        "PROGRAMS": str(programs),
    }
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, check=True)
    yield env
    subprocess.run(["wineserver", "--kill"], env=env)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, env):
    folder = downloaded(tmp_path_factory.mktemp("downloads"))
    code, text = said([*LAUNCHER, "--help"], cwd=folder, env=env)
    assert code == 0 and "Installing" in text and "--share" in text, text
    return folder


@contextmanager
def running(tmp_path, folder, env, port=None):
    """With no way to install anything. It ends as when its window is closed: at once."""
    settings = {"IMPOSTOR_HOST": "127.0.0.1", "IMPOSTOR_PORT": str(port := port or free_port())}
    settings |= {"IMPOSTOR_DATA_DIR": on_windows(tmp_path / "Salas de Álvaro"), "PIP_NO_INDEX": "1"}
    game = Game(tmp_path, port=port, command=THROUGH_PIPES, cwd=folder, **env | settings).start()
    try:
        yield game, env | settings
    finally:
        subprocess.run(["wineserver", "--kill"], env=env)
        game.stop()


def test_without_python_it_says_how_to_get_it(tmp_path, env):
    code, text = said(
        LAUNCHER, cwd=downloaded(tmp_path), env=env | {"WINEPATH": on_windows(tmp_path)}
    )
    assert code == 1 and "python.org" in text


def test_with_only_the_install_manager_it_gets_the_right_python(tmp_path, folder, env, python):
    (tmp_path / "pymanager.bat").write_text(
        '@if "%1"=="list" exit /b 0\n'
        '@if "%1 %2"=="install 3.14-64" echo done >"%~dp0installed"\n'
        '@if not "%1"=="exec" exit /b 0\n'
        '@if not exist "%~dp0installed" exit /b 1\n'
        f"@{on_windows(python)}\\python.exe %3 %4 %5 %6\n"
    )
    new_pc = env | {"WINEPATH": on_windows(tmp_path)}
    code, text = said([*LAUNCHER, "--version"], cwd=folder, env=new_pc)
    assert code == 0 and "Installing Python 3.14" in text and "version 2." in text, text


def test_a_round_is_played_and_outlasts_a_closed_window(tmp_path, folder, env):
    with running(tmp_path, folder, env) as (game, _):
        party = Party(game.url).to_vote()
        assert game.url in Path(env["PROGRAMS"], "opened.txt").read_text()
    with running(tmp_path, folder, env, game.port), party.host.listen() as events:
        assert events.tick()["version"]
        catch_the_impostor(party, events)
    assert "Installing" not in game.log.read_text(errors="replace")
    assert "Traceback" not in game.log.read_text(errors="replace")


def test_a_room_is_closed_from_another_window(tmp_path, folder, env):
    with running(tmp_path, folder, env) as (game, settings):
        maya = Phone(game.url, "Maya").create()
        with maya.listen() as events:
            code, text = said([*LAUNCHER, "close", maya.code], cwd=folder, env=settings)
            assert code == 0, text
            assert events.until("closed") == "gone"


def test_the_game_is_shared_by_a_stand_in_for_cloudflared(tmp_path, folder, env, python):
    stand_in = on_windows(python / "python.exe"), on_windows(ROOT / "tests/support/cloudflared.py")
    Path(env["PROGRAMS"], "cloudflared.bat").write_text('@"{}" -I "{}" %*\n'.format(*stand_in))
    sharing = {"IMPOSTOR_SHARE": "on", "STAND_IN": on_windows(tmp_path)}
    with running(tmp_path, folder, env | sharing) as (game, _):
        link = Phone(game.url, "Maya").create().look().words_in("#link")
    assert link.startswith("https://stand-in-")


def test_a_busy_port_is_called_so(folder, env):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = "--host", "127.0.0.1", "--port", str(taken.getsockname()[1])
        code, text = said([*LAUNCHER, *flags], cwd=folder, env=env)
    assert code == 1 and "already in use" in text, text
