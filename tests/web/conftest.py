import pytest

from tests.support.phones import Phone
from tests.support.scenes import TV
from tests.support.stored import plant, store_of, token_of


@pytest.fixture
def look(app):
    def look(scenario, name, seat=None, language="en"):
        phone = Phone(app, language=language, **{"HX-Request": "true"})
        phone.http.cookies["device"] = token_of(name or "TV")
        phone.code = plant(store_of(app), scenario)
        return (
            phone.get(f"/r/{phone.code}/tv") if name is TV else phone.look(scenario.ids.get(seat))
        )

    return look
