"""`impostor copy-to` copies the data file's keys to a Redis."""

from pathlib import Path

from app.command import data_file, own_redis
from app.command.data_folder import FILE, REDIS_FILES, has_store
from app.command.output import say
from app.config import ConfigError
from app.game.store import entries
from app.terminal import _


def copy_to(url: str, folder: Path) -> None:
    """A key that Redis already has is left as it is, so a copy that was cut short can be rerun."""
    if not has_store(folder):
        raise ConfigError(_("there are no rooms or set-ups in %(folder)s", folder=folder))
    with own_redis.checked(url) as backend:
        data_file.ready(folder)
        with data_file.opened(folder) as file:
            file.take_for_itself()  # a game that played on would leave the copy behind
            for key in file.keys():  # noqa: SIM118
                if entry := file.read(key):
                    entries.put(backend.run, key, entry)
    if (old := folder / REDIS_FILES).exists():
        raise ConfigError(_("%(old)s was not copied: install Redis, and run this again", old=old))
    say(_("Copied. Start with REDIS_URL, and then delete %(file)s.", file=folder / FILE))
