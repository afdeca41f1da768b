"""The launcher for macOS, run by this system's sh. tests/windows has the other."""

import os
import re
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from app import __version__
from tests.support.launchers import downloaded, said
from tests.support.phones import Party
from tests.support.processes import ROOT, Game, eventually, program
from tests.support.rounds import catch_the_impostor

MACOS = ROOT / "play-macos.command"


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def programs(tmp_path):
    """A PATH with no Python."""
    (folder := tmp_path / "programs").mkdir()
    for name in ("dirname", "uname"):
        (folder / name).symlink_to(program(name))
    return folder


@pytest.mark.parametrize(
    ("system", "minor"),
    [("Linux", 10), ("Linux", 11), ("Linux", 15), ("Darwin", 11), ("Darwin", 12), ("Darwin", 14)],
)
def test_only_a_python_that_needs_no_compiler_is_used(programs, system, minor):
    pretend = f"import sys; sys.version_info = (3, {minor}, 0); $2"
    script(
        programs / "python3", f'[ "$1" = -c ] && exec "{sys.executable}" -c "{pretend}"; echo $1'
    )
    (programs / "uname").unlink()
    script(programs / "uname", f"echo {system}")
    code, text = said([MACOS], env={"PATH": str(programs)})
    with (ROOT / "pyproject.toml").open("rb") as project:
        supported = SpecifierSet(tomllib.load(project)["project"]["requires-python"])
    if f"3.{minor}" in supported and (system, minor) != ("Darwin", 11):
        assert (code, text) == (0, "scripts/launch.py\n")
    else:
        assert code == 1 and "needs Python 3.1" in text and "python.org" in text


@pytest.mark.parametrize(
    ("minor", "bits", "fits"), [(11, 64, True), (14, 64, True), (15, 64, False), (14, 32, False)]
)
def test_on_windows_only_a_python_that_has_wheels_is_used(minor, bits, fits):
    (check,) = re.findall(r'"FITS=(.*)"', (ROOT / "play-windows.bat").read_text())
    pretend = f"import sys; sys.version_info = (3, {minor}, 0); sys.maxsize = 2**{bits - 1} - 1"
    assert said([sys.executable, "-Sc", f"{pretend}; {check}"]) == (0 if fits else 1, "")


def test_each_launcher_has_the_line_ends_and_the_alphabet_that_its_shell_reads():
    batch = (ROOT / "play-windows.bat").read_bytes()
    assert batch.isascii() and batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in MACOS.read_bytes() and os.access(MACOS, os.X_OK)


@pytest.mark.slow
def test_it_mends_a_half_finished_install_and_then_starts_with_no_network(tmp_path):
    launcher = downloaded(tmp_path) / MACOS.name
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    offline = {"PATH": path, "PIP_NO_INDEX": "1"}
    online = {"PATH": path, "PIP_COMPILE": "false"}  # compiling is half of an install
    code, text = said([launcher, "--help"], env=os.environ | offline)
    assert code == 1 and "ERROR: " in text.partition("The reason is above")[0]

    code, text = said([launcher, "--version"], env=os.environ | online)
    assert code == 0 and text.endswith(f"version {__version__}\n"), text
    opened = tmp_path / "opened"
    browser = script(tmp_path / "browser", f'echo "$1" >"{opened}"')
    with Game(tmp_path, command=[launcher], cwd=tmp_path, BROWSER=browser, **offline) as game:
        eventually(lambda: opened.exists() and opened.read_text() == f"{game.url}\n")
        catch_the_impostor(Party(game.url).to_vote())
    assert game.process.returncode == 0 and "Installing" not in game.log.read_text()
