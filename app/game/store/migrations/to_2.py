"""This step turns format 1, which had only rooms, into format 2."""

from typing import Any

Stored = dict[str, Any]


def migrate_room(room: Stored) -> Stored:
    room["list"] = {"words": [_own_word(word) for word in room.pop("own_words")]}
    room["list_digest"] = ""
    room["setup"] = {"settings": room.pop("settings")}
    room["petitions"] = room.pop("requests")
    room["step"] = room["deal"]  # so that the ids on an open page stay the same
    for mark, petition in enumerate(room["petitions"], 10):
        if petition["kind"] == "claim":
            petition |= {"mark": mark, "asked_at": room["version"]}
    for recap in room["history"]:
        recap["word"] = {"key": "", "text": recap["word"]}
    _find_witnesses(room)
    if round_ := room["round"]:
        _into_parts_and_polls(round_, room["phase"])
        for card in ("word", "decoy"):
            if round_.get(card):
                round_[card] = _dealt_word(round_[card], round_["settings"]["language"])
    return room


def _own_word(word: Stored) -> Stored:
    text, hints = word.pop("es"), word.pop("hint", None) or {}
    return word | {"text": text, "hint": hints.get("es", "")}


def _dealt_word(word: Stored, dialect: str) -> Stored:
    """A pack's word held Spanish and English. It is now the room's, with the other beside it."""
    if word.get("pack", "custom") == "custom":
        return _own_word(word)
    text, forms, hints = word.pop("es"), word.pop("forms", {}), word.pop("hint", None) or {}
    english = word | {"language": "en", "text": forms.pop("en", text), "hint": hints.get("en", "")}
    spanish = word | {"language": "es", "text": text, "forms": forms, "hint": hints.get("es", "")}
    dealt, other = (english, spanish) if dialect == "en" else (spanish, english)
    return dealt | {"translations": [other]}


def _find_witnesses(room: Stored) -> None:
    """Someone who has gone still counts, under their seat's id: their device was not kept."""
    devices = {player["id"]: player["device"] for player in room["players"]}

    def devices_of(seats: list[str]) -> list[str]:
        return list(dict.fromkeys(devices.get(seat, seat) for seat in seats))

    cast = [face["id"] for face in room["round"]["cast"]] if room["round"] else []
    if cast:
        room["round"]["witnesses"] = devices_of(cast)
    earlier = [seat for recap in room["history"] for seat in recap["points"]]
    if room["deal"]:
        # Nothing is left of an earlier game, so whoever is seated may have been in it.
        room["witnesses"] = devices_of([*earlier, *cast] or list(devices))


def _into_parts_and_polls(round_: Stored, phase: str) -> None:
    faces, impostors = round_.pop("cast"), round_.pop("impostors")
    impostor = {"role": "impostor", "holds": "decoy" if round_.get("decoy") else "nothing"}
    round_["parts"] = [{"face": f, **(impostor if f["id"] in impostors else {})} for f in faces]
    everyone = [face["id"] for face in faces]
    poll = {
        "candidates": everyone,
        "voters": [] if round_["settings"].get("point_to_vote") else everyone,
        "ballots": round_.pop("ballots", {}),
        "closed": round_.pop("vote_closed", False),
        "chosen": round_.pop("chosen", None),
    }
    if poll["chosen"] and not poll["voters"]:
        poll["pointed"] = [poll["chosen"]]
    if phase == "vote" or poll["closed"] or poll["ballots"]:
        round_["polls"] = [poll]
