"""What one app's routes work with."""

from dataclasses import dataclass
from functools import cached_property

from flask import current_app

from app.audience.audiences import Audiences
from app.config import Config
from app.game.rooms import Rooms
from app.game.store.setups import Setups
from app.groups.groups import Groups
from app.live.hub import Hub
from app.web.limits import Limits
from app.web.render.assets import Assets


@dataclass(frozen=True)
class Services:
    config: Config
    rooms: Rooms
    audiences: Audiences
    hub: Hub
    limits: Limits
    assets: Assets

    @cached_property
    def groups(self) -> Groups:
        return Groups(self.rooms)

    @cached_property
    def setups(self) -> Setups:
        return Setups(self.rooms.store.backend, self.config.max_setups_mb * 1024 * 1024)


def services() -> Services:
    found: Services = current_app.extensions["impostor"]
    return found
