"""Draws in Chromium the PNG icons, the link preview and, from a real game, the README's picture."""

import base64
import io
import tempfile
from pathlib import Path

from jinja2 import Template
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from app.web.render.assets import Assets
from tests.support.browser import Group, Player
from tests.support.processes import ROOT, Game, program

IMAGES = ROOT / "app" / "static" / "images"


def draw_icons(browser: Browser) -> None:
    # Square to the edge: each system cuts its own corners.
    svg = (IMAGES / "icon.svg").read_text().replace(' rx="18"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body{{margin:0}}svg{{display:block}}</style>{svg}")
        icon = Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(16)
        icon.save(IMAGES / f"icon-{size}.png", optimize=True)


def draw_preview(browser: Browser) -> None:
    """It has no word but the name, and all of it fits the square that some chat apps cut out."""
    page = browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2)
    assets, mask = Assets(), Template((ROOT / "app/templates/parts/mask.html").read_text()).render()
    pattern = base64.b64encode((IMAGES / "pattern.svg").read_bytes()).decode()
    style = (
        f"body{{height:315px;background:url(data:image/svg+xml;base64,{pattern}) 50%/44px #14122B}}"
        ".door{width:352px;height:315px;padding:54px 0 46px;background:var(--ink)}"
        ".fan span{box-shadow:none;border:3px solid var(--ink);font-size:52px}"
    )
    page.set_content(
        f"<meta charset=utf-8><style>{assets.door_css}{style}</style><main class=door>"
        f"<div class=fan><span>🍕</span><span>🍕</span><span>{mask}</span></div>"
        "<h1 class=logo>El <b>Impostor</b></h1></main>"
    )
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(48, Image.Quantize.FASTOCTREE).save(IMAGES / "preview.png", optimize=True)


def play(browser: Browser, site: str) -> list[bytes]:
    def phone(name: str) -> Player:
        context = browser.new_context(
            viewport={"width": 360, "height": 720},
            device_scale_factor=2,
            locale="es-ES",
            reduced_motion="reduce",
        )
        return Player(context, site, name)

    group = Group([phone(name) for name in ("Maya", "Leo", "Sara", "Alex")])
    group.host["#start-0 button:not([aria-disabled])"].wait_for()
    shots = [group.host.page.screenshot()]
    group.host.press("start")
    group.see("reveal")
    cards = {player: player.read_card() for player in group.players}
    civilian = next(player for player in group.players if cards[player])
    impostor = next(player for player in group.players if not cards[player])
    shots.append(civilian.page.screenshot())
    for player in group.players:
        player.press("confirm")
    group.see("discussion")
    shots.append(group.host.page.screenshot())
    group.host.press("call-vote")
    group.see("vote")
    civilian.choose(impostor.name)
    shots.append(civilian.page.screenshot())
    group.accuse(impostor)
    impostor.press("give-up")
    group.see("result")
    return [*shots, group.host.page.screenshot()]


def draw_strip(browser: Browser, shots: list[bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": 1600, "height": 648})
    style = (
        "body{margin:0;height:648px;display:flex;justify-content:space-evenly;align-items:center;"
        "background:#FFC53D}img{width:288px;border:6px solid #14122B;border-radius:28px}"
    )
    images = (f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    page.set_content(f"<style>{style}</style>{''.join(images)}")
    page.screenshot(path=path)


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        chromium = playwright.chromium.launch(executable_path=program("chromium"))
        draw_icons(chromium)
        draw_preview(chromium)
        with Game(folder, IMPOSTOR_PUBLIC_URL="https://impostor.example") as game:
            draw_strip(chromium, play(chromium, game.url), ROOT / "docs" / "game.png")
