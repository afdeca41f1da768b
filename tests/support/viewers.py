"""People in an audience, who use only the public interface."""

from urllib.parse import urlsplit

from tests.support.phones import Events, Phone


def watch_path(host):
    return urlsplit(host.look().one("a[data-audience]")["href"]).path


def split_on(page):
    return {it["data-picked"]: int(it["data-count"]) for it in page.html.select("[data-picked]")}


class Viewer(Phone):
    def __init__(self, site, path, **options):
        super().__init__(site, **options)
        self.path = path

    def look(self, ending=""):
        return self.get(self.path + ending)

    def pick(self, target, **fields):
        return self.post(f"{self.path}/pick", {"target": target, **fields})

    def listen(self, query=""):
        return Events(self.http, f"{self.path}/events{query}")

    @property
    def picked(self):
        button = self.look().one("#own [aria-pressed=true]")
        return button and button["value"]
