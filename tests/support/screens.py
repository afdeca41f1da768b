"""Puts any planted screen in front of a browser, as any of its viewers."""

from tests.support.scenes import TV
from tests.support.stored import plant, token_of


def sit(person, store, scenario, viewer):
    name, seat = viewer if isinstance(viewer, tuple) else (viewer, None)
    cookie = {"name": "device", "value": token_of(name or scenario.host), "url": person.site}
    person.context.add_cookies([cookie])
    ending = "/tv" if viewer is TV else f"?seat={scenario.ids[seat]}" if seat else ""
    assert person.page.goto(f"{person.site}/r/{plant(store, scenario)}{ending}").ok
