"""People with phones, who use only the public interface: routes, forms, markup and events."""

import json
import queue
import re
import socket
import threading
from contextlib import suppress
from functools import cached_property

import httpx
from bs4 import BeautifulSoup


class Page:
    def __init__(self, text, response=None):
        self.text = text
        self.response = response
        self.status = response.status_code if response else None

    @cached_property
    def html(self):
        return BeautifulSoup(self.text, "html.parser")

    def one(self, selector):
        return self.html.select_one(selector)

    def _parts(self, pattern):
        """Parsing a whole page costs more than serving it, so the usual questions do not."""
        return Page("".join(re.findall(pattern, self.text, re.DOTALL)))

    def words_in(self, selector):
        node = self.one(selector)
        return node and node.get_text().strip()

    def offers(self, action):
        form = self._parts(rf'<form\b[^>]*/{re.escape(action)}".*?</form>')
        return form.one(f'form[action$="/{action}"]')

    @property
    def phase(self):
        room = self._parts(r'<[^<>]*\bid="room"[^>]*>').one("#room")
        return room and room["data-phase"]

    @property
    def word(self):
        return self.words_in("[data-word]") if "data-word" in self.text else None

    @property
    def alert(self):
        return self.words_in("[role=alert]")

    @property
    def winner(self):
        return self.one("[data-winner]")["data-winner"]

    @property
    def _seats(self):
        return self._parts(r"<[^<>]*\bdata-player\b[^>]*>").html.select("[data-player]")

    @property
    def ids(self):
        return {seat["data-name"]: seat["data-player"] for seat in self._seats}

    @property
    def scores(self):
        return {seat["data-name"]: int(seat["data-score"]) for seat in self._seats}


def fields_of(form):
    """What a browser would send, untouched."""
    fields = {}
    for control in form.select("input[name], select[name], textarea[name]"):
        if control.name == "select":
            value = (control.select_one("[selected]") or control.option)["value"]
        elif control.get("type") in ("checkbox", "radio"):
            value = control.get("value", "on") if control.has_attr("checked") else None
        else:
            value = control.get("value", control.get_text())
        if value is not None and control.get("type") != "file":
            fields.setdefault(control["name"], []).append(value)
    return fields


class Phone:
    """One device, without JavaScript. `site` is a server's URL, or an app to call in-process."""

    def __init__(self, site, name="", language="en", **headers):
        self.name = name
        self.code = None
        in_process = not isinstance(site, str)
        self.http = httpx.Client(
            base_url="http://party.test" if in_process else site,
            transport=httpx.WSGITransport(site) if in_process else None,
            headers={"Accept-Language": language, **headers},
            # A connection a request, so that each may land on another worker.
            limits=httpx.Limits(max_keepalive_connections=0),
            follow_redirects=True,
            trust_env=False,
            verify=False,  # loading certificates is slow, and nothing here is HTTPS
            timeout=30,
        )

    def get(self, path, **options):
        response = self.http.get(path, **options)
        return Page(response.text, response)

    def post(self, path, data=None, **options):
        response = self.http.post(path, data=data, **options)
        return Page(response.text, response)

    def create(self):
        self.get("/")
        page = self.post("/rooms", {"name": self.name})
        assert page.phase == "lobby", page.alert
        self.code = page.response.url.path.rpartition("/")[2]
        return self

    def join(self, code):
        self.code = code
        return self.tap("join", name=self.name)

    def look(self, seat=None):
        return self.get(f"/r/{self.code}", params={"seat": seat} if seat else None)

    def send(self, action, **fields):
        """Posts whether or not the screen offers it."""
        return self.post(f"/r/{self.code}/{action}", fields)

    def tap(self, action, *, on=None, **fields):
        """Submits the screen's own form, with these fields changed. None unticks a box."""
        form = (on or self.look()).offers(action)
        assert form, f"{self.name} is not offered {action}"
        values = {**fields_of(form), **fields}
        return self.post(form["action"], {k: v for k, v in values.items() if v is not None})

    def listen(self, query=""):
        return Events(self.http, f"/r/{self.code}/events{query}")


class Events:
    """An open stream; use it in a `with`. `next` gives (name, data), or Nones at its end."""

    def __init__(self, http, path):
        self.response = http.send(http.build_request("GET", path), stream=True)
        self.status = self.response.status_code
        # Asked now, as the reader closes the socket when the stream ends.
        self.port = self.response.extensions["network_stream"].get_extra_info("client_addr")[1]
        self._events = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        name, data = None, []
        with suppress(httpx.HTTPError):
            for line in self.response.iter_lines():
                field, _, value = line.partition(":")
                if field == "event":
                    name = value
                elif field == "data":
                    data.append(value)
                elif not line and data:
                    self._events.put((name, "\n".join(data)))
                    name, data = None, []
        self._events.put((None, None))

    def next(self):
        return self._events.get(timeout=30)

    def until(self, wanted, check=lambda data: True):
        for _ in range(200):
            name, data = self.next()
            if name == wanted and check(data):
                return data
            assert name, f"the stream ended before {wanted}"
        raise AssertionError(f"no such {wanted} came")

    def phase(self, phase):
        return Page(self.until("room", lambda html: f'data-phase="{phase}"' in html))

    def tick(self):
        return json.loads(self.until("tick"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            line = self.response.extensions["network_stream"].get_extra_info("socket")
            line.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self.response.close()


class Party:
    """Phones seated in one room. With several sites, the phones are spread over them."""

    def __init__(self, *sites, names=("Maya", "Leo", "Sara", "Alex"), **settings):
        self.phones = [Phone(sites[i % len(sites)], name) for i, name in enumerate(names)]
        self.host, *self.others = self.phones
        self.code = self.host.create().code
        for phone in self.others:
            assert phone.join(self.code).phase == "lobby"
        self.ids = self.host.look().ids
        if settings:
            assert self.host.tap("settings", **settings).status == 200

    def deal(self):
        if self.host.look().phase == "lobby":
            for phone in self.others:
                phone.tap("ready")
            self.host.tap("start")
        else:
            self.host.tap("next")
        cards = {phone: phone.look().word for phone in self.phones}
        self.civilians = [phone for phone, word in cards.items() if word]
        self.impostor = next((phone for phone, word in cards.items() if not word), None)
        self.word = cards[self.civilians[0]]
        return self

    def to_discussion(self):
        for phone in self.deal().phones:
            phone.tap("confirm")
        return self

    def to_vote(self):
        self.to_discussion().host.tap("call-vote")
        return self

    def accuse(self, suspect, voters=None):
        """The suspect, in turn, votes for the first other player."""
        other = next(phone for phone in self.phones if phone is not suspect)
        for phone in voters or self.phones:
            chosen = other if phone is suspect else suspect
            assert phone.tap("vote", target=self.ids[chosen.name]).status == 200
        return self
