import pytest
import segno

from app.background import finish_writing
from app.command import banner
from app.config import Config

LIGHT_HALVES = {"█": (1, 1), "▀": (1, 0), "▄": (0, 1), " ": (0, 0)}


@pytest.fixture
def shown(monkeypatch, capsys):
    def show(lan="192.168.1.23", **settings):
        monkeypatch.setattr(banner, "lan_address", lambda: lan)
        banner.show(Config(**settings))
        finish_writing()
        return capsys.readouterr().out

    return show


def modules_in(text):
    """The drawn QR code without its border: 1 for dark."""
    lines = [line for line in text.splitlines() if "█" in line or "▀" in line]
    rows = [[1 - LIGHT_HALVES[c][half] for c in line] for line in lines for half in (0, 1)]
    size = len(rows[0]) - 4
    return [row[2:-2] for row in rows[2 : 2 + size]]


def test_phones_are_led_to_the_lan_address_in_words_and_by_a_qr_code(shown):
    text = shown(port=8123)
    assert "http://192.168.1.23:8123\n" in text and "same Wi-Fi" in text
    assert modules_in(text) == [list(r) for r in segno.make_qr("http://192.168.1.23:8123").matrix]


def test_the_public_url_wins_over_the_lan_address(shown):
    text = shown(public_url="https://impostor.example")
    assert "https://impostor.example\n" in text and "Wi-Fi" not in text


@pytest.mark.parametrize(
    ("settings", "url"),
    [({"host": "::1"}, "http://[::1]:8000"), ({"lan": None}, "http://localhost:8000")],
)
def test_it_says_when_phones_cannot_reach_the_game(shown, settings, url):
    text = shown(**settings)
    assert url in text and "Only this computer" in text
