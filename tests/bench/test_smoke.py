"""The benchmarks run, at their smallest. Nothing here judges a time."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import program

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
SMALL = ("--streams", "16", "--rate", "30", "--seconds", "2")


def rows_of(module, *options):
    """The cells of the printed table, by each row's first."""
    program("redis-server")
    command = [sys.executable, "-m", module, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    lines = [line for line in done.stdout.splitlines() if line.startswith("| ")]
    (_, *headings), *rows = (line.strip("| ").split(" | ") for line in lines)
    return {name: dict(zip(headings, cells, strict=True)) for name, *cells in rows}


def test_the_app_stock_flask_sse_and_the_floor_all_deliver_every_tap():
    rows = rows_of("bench.load", *SMALL)
    assert list(rows) == ["App", "Stock flask-sse", "Floor"]
    assert {row["Failed taps"] for row in rows.values()} == {"0"}
    assert int(rows["Stock flask-sse"]["Redis connections"]) > 16


def test_another_checkout_is_played_in_turns_with_this_one(tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    (other / "app").symlink_to(ROOT / "app")
    (other / ".venv").symlink_to(sys.prefix)
    rows = rows_of("bench.load", *SMALL, "--against", other)
    assert {name: row["Failed taps"] for name, row in rows.items()} == {"App": "0", "other": "0"}


def test_every_viewer_picks_and_is_sent_every_tap():
    rows = rows_of("bench.load", *SMALL, "--viewers", "20")
    assert {row["Failed"] for row in rows.values()} == {"0"}
    taps = int(rows["The watched room's players"]["Samples"])
    assert rows["A viewer's pick"]["Samples"] == "20"
    assert int(rows["A viewer's screen"]["Samples"]) == 20 * taps


def test_the_slow_phone_reaches_a_live_room_from_each_door():
    program("chromium", "chromium-browser", "google-chrome")
    rows = rows_of("bench.slow_phone", "--runs", "1")
    assert len(rows) == 5
    assert all(float(row["Round trips"]) >= 1 for row in rows.values())
