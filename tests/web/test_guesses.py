"""The guesser's browser says which region a guess is from."""

import pytest

from app import Config, create_app
from tests.support.phones import Party


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    rows = "es,es-MX\nAutobús,Camión\nCamión,Camión de carga\n"
    (folder / "road.csv").write_text(rows, encoding="utf-8")
    return create_app(Config(rate_limits=False, packs_dir=folder))


@pytest.mark.parametrize(
    ("browser", "winner"), [("es-MX,es;q=0.9", "impostor"), ("es-ES", "group"), ("es", "group")]
)
def test_camion_is_a_bus_to_a_mexican_guesser_in_a_spanish_room(site, browser, winner):
    party = Party(site, language="es-ES", categories="road", guess="on").to_vote()
    if party.word != "Autobús":  # no word comes back until the other has been played
        party.accuse(party.civilians[0]).to_vote()
    assert party.word == "Autobús"
    guesser = party.accuse(party.impostor).impostor
    guesser.http.headers["Accept-Language"] = browser
    assert guesser.tap("guess", word="camión").winner == winner
