import pytest

from tests.scale.test_nginx import nginx
from tests.support.phones import Phone

pytestmark = pytest.mark.slow


def test_nginx_leaves_a_list_of_three_megabytes_for_the_game_to_judge(tmp_path, game):
    with nginx(tmp_path, game, game) as url:
        maya = Phone(url, "Maya").create()
        assert maya.send("words", text="ñ" * 520_000).phase == "lobby"
