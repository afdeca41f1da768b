"""The operator's settings are read once from the environment, into one frozen object."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from app.languages import FALLBACK, LANGUAGES, nearest_language
from app.terminal import _

Proxies = int | tuple[IPv4Network | IPv6Network, ...]

IN_MEMORY = _(
    "Rooms are kept in memory and end with this process. "
    "To keep them, set REDIS_URL or IMPOSTOR_DATA_DIR."
)


class ConfigError(Exception):
    """Its message is one line for the operator."""


def _default_data_dir() -> Path:
    # On macOS too it is ~/.local/share, where every release has kept its rooms.
    system = Windows if sys.platform == "win32" else Unix
    return system("el-impostor", appauthor=False).user_data_path


@dataclass(frozen=True)
class Config:
    """Each field is `IMPOSTOR_<NAME>`, except `REDIS_URL`. docs/settings.md explains them."""

    host: str = "0.0.0.0"
    port: int = 8000
    workers: int = 2
    data_dir: Path = field(default_factory=_default_data_dir)
    redis_url: str = ""
    public_url: str = ""
    trusted_proxies: Proxies = 0
    packs_dir: Path | None = None
    metrics_token: str = ""
    log_level: str = "INFO"
    contact: str = ""
    language: str = FALLBACK
    share: bool = False
    open: bool = False

    rate_limits: bool = True
    rooms_per_hour: int = 300
    wrong_codes_per_minute: int = 120
    actions_per_minute: int = 600
    setups_per_day: int = 200
    list_mb_per_hour: int = 100
    viewers_per_address: int = 60
    max_setups_mb: int = 256
    max_request_kb: int = 128
    max_guess_length: int = 80
    max_pending: int = 8
    max_device_streams: int = 4
    max_onlookers: int = 20
    max_viewers: int = 2000
    max_streams: int = 16_000

    @property
    def public_origin(self) -> str:
        return urlsplit(self.public_url)._replace(path="").geturl()

    @property
    def public_path(self) -> str:
        return urlsplit(self.public_url).path

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ, /, **flags: str) -> "Config":
        """The command's flags win over the variables."""
        values: dict[str, Any] = {}
        for setting in fields(cls):
            name, typed = _as_given(setting.name, env, flags)
            if typed:
                read, expected = _READERS.get(setting.name) or _BY_TYPE[setting.type]
                try:
                    values[setting.name] = read(typed)
                except (ValueError, click.BadParameter):
                    raise bad_setting(name, expected, typed) from None
        return cls(**values)


def variable(setting: str) -> str:
    return "REDIS_URL" if setting == "redis_url" else f"IMPOSTOR_{setting.upper()}"


def bad_setting(name: str, expected: str, typed: str) -> ConfigError:
    blanks = {"name": name, "expected": expected, "typed": typed}
    return ConfigError(_("%(name)s must be %(expected)s, not '%(typed)s'", **blanks))


def _as_given(setting: str, env: Mapping[str, str], flags: Mapping[str, str]) -> tuple[str, str]:
    """Returns the flag or variable that decides a setting, and its text."""
    if setting in flags:
        return f"--{setting.replace('_', '-')}", flags[setting].strip()
    name = _port_variable(env) if setting == "port" else variable(setting)
    return name, env.get(name, "").strip()


def _port_variable(env: Mapping[str, str]) -> str:
    """Kubernetes sets IMPOSTOR_PORT to a URL in every pod, given a service named impostor."""
    typed = env.get("IMPOSTOR_PORT", "").strip()
    return "IMPOSTOR_PORT" if typed and not re.match("(tcp|udp|sctp)://", typed) else "PORT"


def _public_url(typed: str) -> str:
    url = urlsplit(typed)
    path = url.path.rstrip("/")
    if url.scheme not in _USUAL_PORTS or not url.hostname or not _PATH.fullmatch(path):
        raise ValueError
    # Reading the port refuses a bad one. A browser leaves the usual one out of its Origin.
    site = url.netloc.rpartition(":")[0] if url.port == _USUAL_PORTS[url.scheme] else url.netloc
    return f"{url.scheme}://{site.lower()}{path}"


def _language(typed: str) -> str:
    if not nearest_language(typed):
        raise ValueError
    return typed


def _proxies(typed: str) -> Proxies:
    if typed.isdecimal():
        return int(typed)
    return tuple(ip_network(part, strict=False) for part in typed.replace(",", " ").split())


def _path(typed: str) -> Path:
    try:
        return Path(typed).expanduser().absolute()
    except RuntimeError:  # "~rooms" is the home of a user who does not exist
        raise ValueError from None


_USUAL_PORTS = {"http": 80, "https": 443}
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")

_Reader = tuple[Callable[[str], object], str]
_BY_TYPE: dict[object, _Reader] = {
    str: (str, _("text")),
    int: (click.IntRange(min=1), _("a whole number from 1 up")),
    bool: (click.BOOL, _("on or off")),
    Path: (_path, _("a folder")),
    Path | None: (_path, _("a folder")),
}
_READERS: dict[str, _Reader] = {
    "port": (click.IntRange(1, 65535), _("a port from 1 to 65535")),
    "public_url": (
        _public_url,
        _("an address like https://impostor.example or https://example.org/impostor"),
    ),
    "language": (_language, _("one of %(codes)s", codes=", ".join(LANGUAGES))),
    "trusted_proxies": (_proxies, _("a count of proxies, or their addresses or networks")),
    "log_level": (click.Choice(_LEVELS, case_sensitive=False), _("debug, info, warning or error")),
}
