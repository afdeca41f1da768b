"""What the operator is told, in the system's language."""

import ctypes
import locale
import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache

import click

from app.languages import SOURCE, nearest_language
from app.languages.texts import catalogue_of


class Message(str):
    """English, as logs want it, until it is `translated`."""

    text: str
    blanks: dict[str, object]


def _(text: str, /, **blanks: object) -> Message:
    message = Message(text % blanks)
    message.text, message.blanks = text, blanks
    return message


def translated(said: object) -> str:
    """Takes a message, or an exception that was given one. Anything else stays as it is."""
    if isinstance(said, Exception) and len(said.args) == 1:
        said = said.args[0]
    if not isinstance(said, Message):
        return str(said)
    blanks = {name: translated(value) for name, value in said.blanks.items()}
    return catalogue_of(system_language()).gettext(said.text) % blanks


def say(message: str, *, bold: bool = False) -> None:
    click.secho(translated(message), bold=bold or None)


@cache
def system_language() -> str:
    languages = (nearest_language(re.split(r"[.@]", tag)[0]) for tag in _wanted())
    return next((language.code for language in languages if language), SOURCE)


def _wanted() -> list[str]:
    """Locales, best first, by gettext's rules and else by the system's own setting."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if named.partition(".")[0] in ("C", "POSIX"):
        return []
    if named:
        return [*os.environ.get("LANGUAGE", "").split(":"), named]
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            command = ["defaults", "read", "-g", "AppleLanguages"]
            return re.findall(r"[\w-]+", subprocess.check_output(command, text=True, timeout=5))
    return []
