"""The double-click launchers run this, which installs what the game needs, once, and starts it.

It speaks both languages at once, as nothing that reads the translations is installed yet.
"""

import os
import signal
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".launcher"
ENV = HOME / "venv"
PYTHON = ENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENV / "installed.txt"  # written last, so a half-finished install does not have it

INSTALLING = """\
Instalando El Impostor. Solo hace falta una vez, necesita internet y tarda unos minutos.
Installing El Impostor. This is needed once, uses the internet and takes a few minutes."""
NOT_INSTALLED = """\
No se pudo instalar. El motivo está arriba; si es la red, revisa la conexión a internet.
It could not be installed. The reason is above; if it is the network, check the connection."""
READ_ONLY = """\
No se puede escribir en esta carpeta. Cópiala a Documentos y vuelve a intentarlo.
This folder cannot be written to. Copy it to Documents and try again."""


def install() -> None:
    with (ROOT / "pyproject.toml").open("rb") as project:
        needs = tomllib.load(project)["project"]["dependencies"]
    wanted = "\n".join([*needs, (ROOT / "constraints.txt").read_text(encoding="utf-8")])
    if is_installed(wanted):
        return
    print(INSTALLING, flush=True)
    INSTALLED.unlink(missing_ok=True)
    subprocess.run([sys.executable, "-m", "venv", "--clear", ENV], check=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--prefer-binary", "-c", "constraints.txt", *needs], check=True)
    INSTALLED.write_text(wanted, encoding="utf-8")


def is_installed(wanted: str) -> bool:
    """Not if the game has been upgraded, or the Python that installed it has gone."""
    try:
        works = subprocess.run([PYTHON, "-c", "import click"], capture_output=True).returncode == 0
        return works and INSTALLED.read_text(encoding="utf-8") == wanted
    except OSError:
        return False


def main() -> None:
    os.chdir(ROOT)
    try:
        HOME.mkdir(exist_ok=True)
        # A lock that every system has, so that a second double click waits for the first.
        with closing(sqlite3.connect(HOME / "lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            install()
    except subprocess.CalledProcessError:
        sys.exit(NOT_INSTALLED)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"{error}\n{READ_ONLY}")
    except KeyboardInterrupt:
        sys.exit(1)
    game = [str(PYTHON), "-m", "app.command", "--open", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(PYTHON, game)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl-C too, and stops by itself
    sys.exit(subprocess.call(game))


if __name__ == "__main__":
    main()
