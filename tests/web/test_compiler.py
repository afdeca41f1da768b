from jinja2 import Environment

from app import Config, create_app
from app.game.views.base import Viewer
from app.game.views.personal import personal_of
from app.game.views.roster import roster_of
from app.game.views.stage import stage_of
from app.web.http.invites import Origin
from app.web.render import templates
from app.web.render.renderer import Renderer
from tests.support.phones import Phone
from tests.support.scenes import TV, scenes
from tests.support.table import PACKS

AWKWARD_NAMES = ("<b>Maya</b>", "L&o 100%", "\"Sara'", "Irene {{x}}")


def stock_jinja(catalogue, **options):
    environment = Environment(extensions=["jinja2.ext.i18n"], **options)
    environment.install_gettext_translations(catalogue, newstyle=True)
    return environment


def all_html(app):
    renderer = Renderer(app.extensions["impostor"].templates, "es", Origin("http://a.test", True))
    for path in ("/", "/rules", "/one-phone", "/nowhere"):
        yield Phone(app, language="es").get(path).text
    for _, table, viewers in scenes(AWKWARD_NAMES):
        for viewer in viewers:
            name, seat = viewer if isinstance(viewer, tuple) else (viewer, None)
            who = Viewer("" if viewer is TV else table.device(name), table.ids.get(seat, ""))
            room = table.room
            personal = personal_of(room, who, PACKS)
            yield renderer.room(stage_of(room), roster_of(room), personal, 1, table.world.now)


def test_every_screen_is_the_same_as_stock_jinja_makes_it(app, monkeypatch):
    monkeypatch.setattr(templates, "LeanEnvironment", stock_jinja)
    assert list(all_html(app)) == list(all_html(create_app(Config())))
