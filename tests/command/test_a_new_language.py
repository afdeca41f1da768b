"""A language is a folder. This adds one to a copy of the game, and edits nothing."""

import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po, write_po

from scripts.texts import APP
from tests.support.phones import Party, Phone
from tests.support.processes import ROOT, Game

RECORD = """
name = "Zorbish"
locale = "de"
packs = { animals = "Zanimalz" }

[spelling]
articles = "ul"
plurals = { add = { ik = "f" } }
"""
WORDS = "id,word,aliases,hint,hard\nperro,Wuf,,Zleash,\ngato,,,,\n"
WATCHING = """
import pathlib, sys

opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(pathlib.Path(str(args[0]))))

from app import Config, create_app

phone = create_app(Config()).test_client()
for path in ("/healthz", "/?lang=fr"):
    phone.get(path)
    print(*(f"{p.parent.name}/{p.name}" for p in opened if p.name in ("texts.po", "words.csv")))
"""


@pytest.mark.slow
def test_a_made_up_language_is_added_as_a_folder_and_plays_a_round(tmp_path, redis):
    copy = tmp_path / "copy"
    shutil.copytree(APP, copy / "app", ignore=shutil.ignore_patterns("__pycache__"))
    folder = copy / "app" / "languages" / "zzb"
    folder.mkdir()
    (folder / "language.toml").write_text(RECORD, encoding="utf-8")
    (folder / "words.csv").write_text(WORDS, encoding="utf-8")
    with (APP / "languages" / "de" / "texts.po").open("rb") as model:
        texts = read_po(model)
    texts["Create a room"].string = "Zrum"
    texts["Hint: %(hint)s"].string = "Zint: %(zint)s"
    with (folder / "texts.po").open("wb") as file:
        write_po(file, texts)

    with Game(tmp_path, workers=1, cwd=copy, REDIS_URL=redis.url) as game:
        home = Phone(game.url, language="zzb").get("/")
        label = home.words_in("#start button")
        assert (home.one("html")["lang"], label) == ("zzb", "Zrum Alle am eigenen Handy")
        party = Party(game.url, language="zzb", hint="word")
        assert "Zanimalz" in party.host.get(f"/r/{party.code}?lang=zzb").text
        for phone in party.others:
            phone.get("/?lang=zzb")
        party.to_vote()
        assert party.word == "Wuf"
        assert party.impostor.look().words_in(".own") == "Hint: Zleash"  # for its wrong blank
        assert (
            party.accuse(party.impostor).impostor.tap("guess", word="ul wufik").winner == "impostor"
        )


def test_a_language_without_its_words_stops_the_start_with_the_cause(tmp_path):
    shutil.copytree(APP, tmp_path / "app", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "app" / "languages" / "de" / "words.csv").unlink()
    command = [sys.executable, "-m", "app.command", "--help"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "words.csv is missing" in done.stderr) == (1, True)


def test_a_language_is_read_when_it_is_first_used():
    done = subprocess.run(
        [sys.executable, "-c", WATCHING], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == ["", "fr/texts.po"], done.stderr
