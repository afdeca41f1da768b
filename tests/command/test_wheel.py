import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.support.launchers import downloaded, said
from tests.support.phones import Party
from tests.support.processes import ROOT, Game
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_uvx_runs_the_code_that_the_folder_has_now(tmp_path):
    folder = downloaded(tmp_path)
    for name in ("README.md", "LICENSE", "wsgi.py"):
        shutil.copy(ROOT / name, folder)
    uvx = [find_uv_bin(), "tool", "run", "--python", sys.executable, "--from", ".", "impostor"]
    env = os.environ | {"UV_CACHE_DIR": str(tmp_path / "cache"), "UV_CONSTRAINT": "constraints.txt"}
    code, text = said([*uvx, "--help"], cwd=folder, env=env)
    assert code == 0 and "Starts El Impostor" in text, text

    cli = folder / "app/command/cli.py"
    cli.write_text(cli.read_text().replace("Starts El Impostor", "Starts the newer game"))
    code, text = said([*uvx, "--help"], cwd=folder, env=env)
    assert code == 0 and "Starts the newer game" in text, text


def test_a_wheel_installed_elsewhere_plays_a_whole_game(tmp_path, redis):
    source, venv, elsewhere = tmp_path / "source", tmp_path / "venv", tmp_path / "elsewhere"
    # Only what the Docker image is given, so this proves that list too.
    source.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            name = line[1:]
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
    run(sys.executable, "-m", "venv", venv)
    (wheel,) = tmp_path.glob("*.whl")
    run(venv / "bin/pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    shutil.rmtree(source)
    elsewhere.mkdir()
    (elsewhere / "app.py").write_text("raise SystemExit('some other project')")

    with Game(
        tmp_path, command=[venv / "bin/impostor"], cwd=elsewhere, REDIS_URL=redis.url
    ) as game:
        party = Party(game.url, rounds=2)
        with party.host.listen() as events:
            for _ in range(2):
                catch_the_impostor(party.to_vote(), events)
            party.host.tap("next")
            assert sum(events.phase("final").scores.values()) == 12
        page = party.host.get(f"/r/{party.code}?lang=es")
        assert "Jugar otra vez" in page.text
        files = [tag.get("src") or tag["href"] for tag in page.html.select("[src], link[href]")]
        served = [file for file in files if not file.startswith("data:")]
        assert {party.host.http.get(file).status_code for file in served} == {200}
        assert party.host.tap("again").phase == "lobby"
