"""A kind of clue is a module, a template and a line in the registry. This adds one to a copy."""

import shutil

import pytest

from scripts.texts import APP
from tests.support.phones import Party
from tests.support.processes import Game

MODULE = """
from app.game.rules.clues.kind import ClueKind, Game
from app.game.rules.options import Choice


def last_first(still_in, have_given):
    return next((player for player in reversed(still_in) if player not in have_given), None)


KIND = ClueKind(
    Choice("Stars"),
    title="Stars",
    game=Game("rating", "Rate your word.", brings={"rounds": 7}),
    actions={"rate": lambda attempt: attempt.field("stars")},
    awaits=last_first,
    rules_out=["hint"],
)
"""
TEMPLATE = """
{% from "room/forms.html" import button %}
{% macro on_my_turn() %}Rate your word{% endmacro %}
{% macro on_their_turn() %}Someone is rating{% endmacro %}
{% macro give(form) %}{{ button(form, "rate", "Three", about=("stars", 3)) }}{% endmacro %}
{% macro clue(text, player=none, lap=none) %}<b data-stars>{{ "★" * text|int }}</b>{% endmacro %}
{% macro debate(phase) %}<h1>Compare the stars</h1>{% endmacro %}
{% macro how_to_title() %}Give stars{% endmacro %}
"""


@pytest.mark.slow
def test_a_made_up_kind_of_clue_plays_a_round(tmp_path, redis):
    app = tmp_path / "copy" / "app"
    shutil.copytree(APP, app, ignore=shutil.ignore_patterns("__pycache__"))
    (app / "game/rules/clues/stars.py").write_text(MODULE, encoding="utf-8")
    (app / "templates/clues/stars.html").write_text(TEMPLATE, encoding="utf-8")
    with (app / "game/rules/clues/__init__.py").open("a") as registry:
        registry.write('from . import stars; CLUE_KINDS["stars"] = stars.KIND\n')

    with Game(tmp_path, workers=1, cwd=app.parent, REDIS_URL=redis.url) as game:
        party = Party(game.url, hint="category")
        assert "Rate your word." in party.host.look().words_in('[name=game][value="rating"]')
        assert party.host.tap("settings", game="rating").one("[name=rounds]")["value"] == "7"
        party.to_discussion()
        assert "Category:" not in party.impostor.look().text
        assert "Give stars" in party.host.get("/rules").text
        for _ in party.phones:
            (on_turn,) = (phone for phone in party.phones if phone.look().offers("rate"))
            assert on_turn.send("clue", text="Luz").status == 409
            on_turn.tap("rate")
        assert party.host.look().words_in("h1") == "Compare the stars"
        party.host.tap("call-vote")
        party.accuse(party.civilians[0])
        result = party.host.look()
        assert [clue.text for clue in result.html.select("[data-stars]")] == ["★★★"] * 4
