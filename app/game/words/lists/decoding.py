"""Turns an upload into text, or says what it is instead."""

import codecs
import re

from app.game.rules.refusals import Refusal, require
from app.game.words.lists.refusals import Unreadable

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ZIP, _OLD_OFFICE = rb"PK\x03\x04", rb"\xd0\xcf\x11\xe0"
_FORMATS = (
    (_ZIP + rb".*(?:word/document|opendocument\.text)", Unreadable.LIST_DOCUMENT),
    (_ZIP + rb".*(?:xl/work|opendocument\.spreadsheet)", Unreadable.LIST_WORKBOOK),
    (_OLD_OFFICE + rb".*W\0o\0r\0d\0D\0o\0c\0", Unreadable.LIST_DOCUMENT),
    (_ZIP + b"|" + _OLD_OFFICE, Unreadable.LIST_WORKBOOK),
    (rb"%PDF-|\{\\rtf", Unreadable.LIST_DOCUMENT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", Unreadable.LIST_IMAGE),
    (rb"\0...ftyp(?:hei|mif|avif)", Unreadable.LIST_IMAGE),
)
_MARKUP = re.compile(r'(?i)\s*(?:<(?:[?!]|html|table|meta|svg)|\{\\rtf|[\[{][\s\[{]*")')
TAG = re.compile(r"(?i)</(?:[abip]|li|td|div|span|strong)>|<br ?/?>|&(?:nbsp|amp|[aeiou]acute);")
# What comes along when copying from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"(?m)^```\w*$|\x1b\[[\d;]*m")
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a]")
_WINDOWS_TAILS = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore")
# A lost letter, or UTF-8 that was once opened as Windows-1252: "camiÃ³n".
GARBLED = re.compile(rf"\ufffd|[ÂÃ][\x80-\x9f{_WINDOWS_TAILS}]|â€|ðŸ|ï»¿")
# What Mac, DOS and non-Latin code pages look like when taken for Windows-1252.
_NOT_WINDOWS = re.compile(
    r"[a-z][‡ŽŸ‚¢£¤]|[‡‚¢£¤][a-z]|[a-z][—–¡][a-z]|[À-ÿ]{4}|[a-z]’(?!(?:s|t|d|m|n|ll|re|ve)\b)[a-z]"
)


def require_text_format(data: bytes) -> None:
    for signature, why in _FORMATS:
        require(not re.match(signature, data, re.DOTALL), why)


def to_text(source: str | bytes) -> str:
    """The text, with every kind of line end made a newline."""
    text = _with_newlines(source)
    _forbid(_BINARY, text, Unreadable.LIST_NOT_TEXT)
    return text


def unwrapped(text: str) -> str:
    return _WRAPPING.sub("", text)


def decode(source: str | bytes) -> str:
    """For a pack, where one bad line refuses the file."""
    text = unwrapped(_with_newlines(source))
    require(not _MARKUP.match(text), Unreadable.LIST_MARKUP, line=1)
    _forbid(TAG, text, Unreadable.LIST_MARKUP)
    _forbid(_BINARY, text, Unreadable.LIST_NOT_TEXT)
    _forbid(GARBLED, text, Unreadable.LIST_GARBLED)
    return text


def _with_newlines(source: str | bytes) -> str:
    text = source if isinstance(source, str) else _decode(source)
    # DOS programs end a file with Ctrl-Z.
    return _LINE_END.sub("\n", text).replace("\ufeff", "").removesuffix("\x1a")


def _decode(data: bytes) -> str:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows as a zero in every other byte.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > max(1, len(data) // 8):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if not _BINARY.search(text[:-1]):
        _forbid(_NOT_WINDOWS, text, Unreadable.LIST_GARBLED)
    return text


def _forbid(pattern: re.Pattern[str], text: str, why: Unreadable) -> None:
    if found := pattern.search(text):
        raise Refusal(why, line=_LINE_END.sub("\n", text[: found.start()]).count("\n") + 1)
