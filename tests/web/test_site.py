"""What a public site owes: a privacy page, robots.txt and previews of its links."""

import io
import re
from fnmatch import fnmatchcase

import pytest
from PIL import Image

from app import Config, create_app
from app.game.store import played, room_store, setups
from tests.support.phones import Party, Phone
from tests.support.processes import ROOT


def privacy(language="en", **settings):
    return Phone(create_app(Config(**settings)), language=language).get("/privacy")


def preview(page, name):
    return page.one(f'meta[property="og:{name}"]')["content"]


def saved_link(host):
    return "/s/" + host.tap("save-setup").one("a[data-setup]")["href"].rpartition("/")[2]


def test_the_pages_before_a_room_and_the_rules_link_to_privacy(app):
    host = Phone(app, "Maya").create()
    for path in ("/", "/one-phone", "/rules", f"/r/{host.code}", saved_link(host), "/nowhere"):
        assert Phone(app).get(path).one('footer a[href="/privacy"]'), path


@pytest.mark.parametrize(("language", "title"), [("en", "Privacy"), ("es", "Privacidad")])
def test_the_privacy_page_follows_the_lifetimes_and_sets_no_cookie(monkeypatch, language, title):
    monkeypatch.setattr(room_store, "LIFETIME_MS", 7 * 3_600_000)
    monkeypatch.setattr(played, "LIFETIME_MS", 8 * 86_400_000)
    monkeypatch.setattr(setups, "LIFETIME_MS", 9 * 86_400_000)
    page = privacy(language)
    assert page.words_in("h1") == title
    assert {"7", "8", "9", "24", "25", "365"} <= set(re.findall(r"\d+", page.words_in("main")))
    assert not page.response.cookies


def test_the_privacy_page_names_every_cookie_that_the_source_sets():
    sources = (*ROOT.glob("app/**/*.py"), *ROOT.glob("app/static/js/*.js"))
    source = "".join(path.read_text(encoding="utf-8") for path in sources)
    names = set(re.findall(r'(?:to_remember\["|setCookie\(")(\w+)', source))
    for keywords in re.findall(r"to_remember.update\((.*)", source):
        names.update(re.findall(r"(\w+)=", keywords))
    assert {term.text for term in privacy().html.select("dt")} == names


def test_cloudflare_is_named_only_when_the_game_goes_through_it():
    assert "Cloudflare" in privacy(share=True).text
    assert "Cloudflare" not in privacy().text
    assert not privacy().one("#contact")


@pytest.mark.parametrize(
    ("contact", "link"),
    [
        ("ana@impostor.example", "mailto:ana@impostor.example"),
        ('https://impostor.example/?a=1&b="2"', 'https://impostor.example/?a=1&b="2"'),
        ("javascript:alert(1)", None),
        ("Ana <b>en la sala 3</b>", None),
    ],
)
def test_the_contact_is_text_or_a_safe_link(contact, link):
    line = privacy(contact=contact).one("#contact")
    assert line.text.strip() == f"Contact: {contact}"
    assert (line.a and line.a["href"]) == link


def test_invites_may_be_fetched_and_say_themselves_that_they_are_not_for_search(app):
    host, robot = Phone(app, "Maya").create(), Phone(app)
    rules = re.findall(r"^Disallow: (.+)", robot.get("/robots.txt").text, re.MULTILINE)

    def is_barred(path):
        return any(fnmatchcase(path, rule.replace("?", "[?]") + "*") for rule in rules)

    for path in (f"/r/{host.code}", saved_link(host)):
        page = robot.get(path)
        assert page.response.headers["X-Robots-Tag"] == "noindex"
        assert not is_barred(path)
        assert not is_barred(preview(page, "image").removeprefix("http://party.test"))
    assert is_barred(f"/r/{host.code}/events")
    assert robot.get(f"/rules?room={host.code}").one('meta[name=robots][content="noindex"]')
    assert "X-Robots-Tag" not in robot.get("/").response.headers
    assert not is_barred("/")


@pytest.mark.parametrize(
    ("words", "reader", "opening"), [("es-AR", "en", "Todos"), ("en", "es", "Everyone")]
)
def test_a_preview_is_in_the_games_language_and_the_page_in_its_readers(
    app, words, reader, opening
):
    party = Party(app, language=words)
    invite, setup = (
        Phone(app, language=reader).get(path)
        for path in (f"/r/{party.code}", saved_link(party.host))
    )
    for page in (invite, setup):
        assert preview(page, "description").startswith(opening)
        assert page.html.html["lang"] == reader
        assert "Maya" not in page.text
    assert preview(invite, "title") == Phone(app, language=words).get(f"/r/{party.code}").words_in(
        "h1"
    )
    assert preview(invite, "title") != invite.words_in("h1")


def test_a_groups_preview_is_an_invite_in_its_language(app):
    path = Phone(app, language="en").post("/groups").response.url.path
    page = Phone(app, language="es").get(path)
    assert preview(page, "title") == "Come and play El Impostor"
    assert page.response.headers["X-Robots-Tag"] == "noindex"


def test_a_previews_picture_is_wide_and_small(app):
    robot = Phone(app)
    picture = robot.get(preview(robot.get("/"), "image")).response.content
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
    assert len(picture) < 50_000
