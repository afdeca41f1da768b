import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app import Config, create_app
from app.game.rules.actions import ACTIONS
from app.game.store.room_store import key
from tests.support.phones import Party, Phone
from tests.support.scenes import scenes
from tests.support.stored import plant, store_of, token_of


def test_pages_carry_a_strict_policy_and_rooms_are_neither_cached_nor_indexed(app):
    phone = Phone(app, "Maya").create()
    for path in ("/", "/rules", "/nowhere", f"/r/{phone.code}", f"/r/{phone.code}/tv"):
        headers = phone.get(path).response.headers
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("same-origin", "no-store")
        assert (headers.get("X-Robots-Tag") == "noindex") == path.startswith("/r/")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://party.test:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://party.test"}, 200),
        ({}, 200),
    ],
)
def test_a_post_from_another_site_is_refused(app, headers, status):
    host = Phone(app, "Maya").create()
    assert host.post(f"/r/{host.code}/lock", headers=headers).status == status
    assert bool(host.look().offers("unlock")) == (status == 200)


def test_the_public_url_is_an_own_origin():
    phone = Phone(create_app(Config(public_url="https://impostor.example")))
    origin = {"Origin": "https://impostor.example"}
    assert phone.post("/rooms", {"name": "Maya"}, headers=origin).phase == "lobby"


def test_the_device_cookie_is_private_and_redis_holds_only_its_hash(app):
    phone = Phone(app, "Maya")
    cookie = phone.get("/").response.headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert "Secure" in Phone(app).get("https://party.test/").response.headers["Set-Cookie"]
    stored = store_of(app).backend.client.hgetall(key(phone.create().code))
    assert phone.http.cookies["device"] not in str(stored)


def test_markup_in_names_words_and_guesses_stays_text_on_every_screen(app):
    names = ("<img src=x id=bad>", '"><b id=bad>', "a\r\ndata:b\u202e\u200b", "{{7*7}}%(x)s&amp;")
    party = Party(app, names=("Maya", "Leo", "Sara"))
    party.phones += [Phone(app, name) for name in names]
    for phone in party.phones[3:]:
        phone.join(party.code)
        party.others.append(phone)
    party.phones[5].name = "a data:b"
    party.ids = party.host.look().ids
    assert list(party.ids) == [phone.name for phone in party.phones]
    pages = [party.host.tap("words", text="1 < 2 ' id=bad"), party.host.tap("start")]
    party.to_vote()
    pages += [party.civilians[0].look(), Phone(app, names[0]).join(party.code)]
    party.accuse(party.impostor)
    pages += [party.impostor.tap("guess", word=names[0]), party.host.tap("finish")]
    assert names[0] in pages[-2].words_in(".answer")
    assert not any(page.one("#bad") for page in pages)


FIELDS = (
    "name names target seat deal request word text file tie code lang tv rounds hint mode guess "
    "discussion_seconds language categories impostors share_turns point_to_vote cookie_set options"
)
PLAUSIBLE = (
    "p1",
    "p2",
    "p4",
    "q5",
    "q6",
    "1",
    "2",
    "-1",
    "²",
    "on",
    "food",
    "custom",
    "similar",
    "",
)
fields = st.dictionaries(
    st.sampled_from(FIELDS.split()) | st.text(max_size=4),
    st.lists(st.sampled_from(PLAUSIBLE) | st.text(max_size=30), min_size=1, max_size=2),
    max_size=8,
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "phase", ["lobby", "reveal", "discussion", "vote", "guess", "result", "final"]
)
@settings(max_examples=3, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(fields=fields, who=st.sampled_from(["Maya", "Alex", "Nobody"]), htmx=st.booleans())
def test_arbitrary_fields_on_every_route_never_give_a_500(app, phase, fields, who, htmx):
    scenario = next(
        scenario for _, scenario, _ in scenes() if scenario.phase == phase and scenario.names[1:]
    )
    client = app.test_client()
    client.set_cookie("device", token_of(who))
    headers = {"HX-Request": "true"} if htmx else {}
    store = store_of(app)

    def planted():
        code = plant(store, scenario)
        return code, store.load(code).room.version

    code, version = planted()
    for rule in app.url_map.iter_rules():
        for action in ACTIONS if "action" in rule.arguments and "POST" in rule.methods else ["x"]:
            path = rule.rule.replace("<action>", action).replace("<name>", "x")
            if store.load(code).room.version != version:  # the last request changed it
                code, version = planted()
            path = path.replace("<code>", code)
            where = "data" if "POST" in rule.methods else "query_string"
            method = client.post if "POST" in rule.methods else client.get
            with method(path, headers=headers, **{where: fields}) as response:
                assert response.data
                assert response.status_code < 500, path


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "[bad"},
        {"Host": "a:99999"},
        {"Cookie": 'device=%00; room=../x; name=%ff%fe; lang="'},
        {"Accept-Language": ";;;q=x,-,es-;q=9"},
        {"Content-Type": "multipart/form-data; boundary=x"},
        {"Content-Type": "multipart/form-data"},
        {"Content-Type": "application/json"},
    ],
)
def test_garbled_requests_never_give_a_500(app, headers):
    code = Phone(app, "Maya").create().code
    for path in ("/", "/rooms", f"/r/{code}/tv", f"/r/{code}/join", f"/r/{code}/qr.svg", "/r/%00"):
        for method in ("GET", "POST"):
            response = Phone(app).http.request(method, path, headers=headers, content=b"\xff--x")
            assert response.status_code < 500, (method, path)
