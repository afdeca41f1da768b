"""Turns a file's bytes into text, or says what the file is instead."""

import re
from typing import NamedTuple

import chardet

from app.game.rules.refusals import Refusal
from app.game.words.lists.refusals import Unreadable

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_WINDOWS_TAILS = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore")
# A letter that was lost, or read in the wrong encoding: "camiÃ³n", "BahÌa".
GARBLED = re.compile(rf"\ufffd|[ÂÃ][\x80-\x9f{_WINDOWS_TAILS}]|â€|ðŸ|ï»¿|[a-z][À-ÖØ-Þ][a-z]")


class Decoded(NamedTuple):
    text: str
    is_guess: bool = False  # Windows-1252 and Mac Roman cannot always be told apart


def decode(data: bytes, old_encodings: tuple[str, ...] = ("cp1252", "mac-roman")) -> Decoded:
    found = chardet.detect(
        data, include_encodings=(*_UNICODE, *old_encodings), max_bytes=len(data) + 1
    )
    if not (encoding := found["encoding"]):
        raise Refusal(_what_it_is(found["mime_type"] or ""))
    return Decoded(
        with_newlines(data.decode(encoding, "replace")), encoding.lower() not in _UNICODE
    )


def with_newlines(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\ufeff", "")


def _what_it_is(mime_type: str) -> Unreadable:
    if mime_type.startswith("image/"):
        return Unreadable.LIST_IMAGE
    return Unreadable.LIST_DOCUMENT if mime_type == "application/pdf" else Unreadable.LIST_NOT_TEXT
