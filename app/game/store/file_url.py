"""The command names its data file to the app by a URL, in place of a Redis's."""

import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

_SCHEME = "sqlite:"


def url_of(path: Path) -> str:
    return _SCHEME + quote(os.fsencode(path))


def path_in(url: str) -> Path | None:
    if not url.startswith(_SCHEME):
        return None
    return Path(os.fsdecode(unquote_to_bytes(url.removeprefix(_SCHEME))))
