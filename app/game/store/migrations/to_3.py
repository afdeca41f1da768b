"""This step turns format 2 into format 3."""

import re
from typing import Any

Stored = dict[str, Any]


def migrate_room(room: Stored) -> Stored:
    """A room has the fields of `Room`, with its own list apart in `list`."""
    if "list" in room:
        room["list"] = _own_list(room["list"])
    _keep_turns_unshared(room["setup"]["settings"])
    if room["round"]:
        _keep_turns_unshared(room["round"]["settings"])
    for recap in room["history"]:
        if scapegoat := recap.pop("scapegoat", None):
            recap["accused"] = [scapegoat]
    if room["phase"] == "final":
        room["finalists"] = [{k: p[k] for k in ("id", "name", "look")} for p in room["players"]]
    _note_moved_seats(room)
    if room.get("table"):
        _note_plays(room)
    return room


def _note_plays(room: Stored) -> None:
    """A table kept only the words of its earlier games, and not how they went."""
    plays = [{"word": word} for word in room["table"].pop("words", ())]
    meanings = {w["text"]: w.get("meaning", "") for w in room.get("list", {}).get("words", ())}
    for recap in room["history"]:
        word = recap["word"].get("forms", {}).get(recap.get("language"), recap["word"]["text"])
        plays.append({"word": word, "meaning": meanings.get(word, ""), "winner": recap["winner"]})
    if room["round"] and room["round"]["number"] == len(room["history"]):  # its result is on show
        plays[-1] |= {"deal": room["deal"], "guess": room["round"].get("guess", "")}
    room["table"]["plays"] = plays


def _note_moved_seats(room: Stored) -> None:
    """Format 2's moves were final, so no phone gains the right to take a seat back."""
    for player in (*room["players"], *room.get("away", ())):
        if player.pop("former_devices", None):
            player["was_taken"] = True
    if room["phase"] == "result":
        dealt_in = room["round"].get("witnesses", ())
        room["round"]["moved"] = [p["id"] for p in room["players"] if p["device"] not in dealt_in]


def migrate_group(stored: Stored) -> Stored:
    """A group has the fields `group` and `list`, which holds its own words."""
    group = stored["group"]
    _keep_turns_unshared(group["settings"])
    group["plays"] = [{"word": word} for word in group.pop("words", ())]
    return stored


def migrate_setup(setup: Stored) -> Stored:
    """A set-up has the fields `settings`, `words`, `word_count` and `size`. It gains no owner."""
    _keep_turns_unshared(setup["settings"])
    return setup | {"title": "", "key": "", "version": 0, "list": {}}


def _own_list(old: Stored) -> Stored:
    """Its words and its text stay. How the text was read becomes the host's choices."""
    source = old.get("source", "")
    chosen: Stored = {}
    if sheets := re.findall(r"(?m)^=== (.{1,100}) ===$", source):
        chosen["sheets"] = sheets
    if old.get("by_cells"):
        chosen["columns"] = "cells"
    elif old.get("roles_chosen"):
        chosen["columns"] = [column["role"] for column in old["columns"]]
    # The other notes are about rows and columns, which the sheet shows when it next reads the text.
    kept = ("box_and_file", "hints_on", "set_classic")
    notes = [{"kind": note["kind"]} for note in old.get("notes", ()) if note["kind"] in kept]
    new = {"words": old.get("words"), "source": source, "chosen": chosen, "notes": notes}
    return {name: value for name, value in new.items() if value}


def _keep_turns_unshared(settings: Stored) -> None:
    """A default is not stored, and this one was off."""
    settings.setdefault("share_turns", False)
