"""The project as someone downloads it."""

import shutil
import subprocess

from tests.support.processes import ROOT

# Spaces, brackets, an ampersand, and a letter whose UTF-8 is not valid in Windows-1252.
FOLDER = "Juegos de Álvaro & Iñaki (1)"


def downloaded(parent):
    folder = parent / FOLDER
    for name in ("app", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "constraints.txt", "play-windows.bat", "play-macos.command"):
        shutil.copy(ROOT / name, folder)
    return folder


def said(command, **options):
    """The exit code, and all that it printed."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, input=b"\n", timeout=600, **pipes, **options)
    return done.returncode, done.stdout.decode(errors="replace")
