"""The operator is told everything in the system's language."""

import ctypes
import locale
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache

from babel import default_locale

from app.languages import SOURCE, nearest_language
from app.languages.texts import catalogue_of


class Message(str):
    """A message stays in English, as logs want it, until it is `translated`."""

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


@cache
def system_language() -> str:
    named = default_locale(("LC_ALL", "LC_MESSAGES", "LANG"))
    languages = map(nearest_language, [named] if named else _desktop_locales())
    return next((language.code for language in languages if language), SOURCE)


def _desktop_locales() -> list[str]:
    """Babel reads only variables. Windows sets none, nor does macOS for Latin American Spanish."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            command = ["defaults", "read", "-g", "AppleLanguages"]
            return re.findall(r"[\w-]+", subprocess.check_output(command, text=True, timeout=5))
    return []
