"""Each kind of control on each screen, tapped twice, does one thing."""

import re
from typing import get_args

import pytest

from app.game.rules.room import Phase
from tests.support.evening import Tab
from tests.support.scenario import FOUR
from tests.support.scenes import LONG_NAMES, scenes
from tests.support.screens import sit
from tests.support.thumb import Thumb

pytestmark = pytest.mark.slow
CROWDS = (FOUR, LONG_NAMES[:8], LONG_NAMES)
PHASES = get_args(Phase)
HEIGHTS = (0.1, 0.5, 0.9)
GAPS = (0.1, 0.35, 0.2, 0.3)
IS_PLAYED_WITH = re.compile(r" (card|ready|confirm|redeal|vote|approve|deny)\b")
IS_AN_OPTION = re.compile(r" (sheet|settings|preset|words|columns|to|download|saved?)\b")
WITH_OPTIONS = ("saved", "result")  # the host's are the same on every other screen

# Controls that differ only in whom or what they name are one kind.
FIND = """() => {
  const typing = "input:not([type=checkbox], [type=radio]), textarea, select";
  window.controls = [...document.querySelectorAll("a, button, summary, input")]
    .filter((node) => !node.matches(typing) && !node.closest(".languages"));
  const kinds = {};
  controls.forEach((node, i) => {
    const form = node.form || node.closest("details")?.querySelector("form");
    const holder = node.closest("[id]")?.id.replace(/-.*|[pq]\\d+$|(?<=^preset).*/, "");
    const kind = [node.tagName, holder, node.name, form?.action.split("/").pop()].join(" ");
    (kinds[kind] ??= []).push(i);
  });
  return kinds;
}"""

# Opens what holds the control, scrolls to it, and says where to tap. Null if it is not shown.
REACH = """async ([i, height]) => {
  const node = controls[i].closest("label") || controls[i];
  const own = node.tagName === "SUMMARY" && node.parentNode;
  for (const details of document.querySelectorAll("details")) {
    if (details.matches("[data-seat] .card:not(.unread)[open]")) continue; // or it is handed back
    details.open = details !== own && details.contains(node);
  }
  if (controls[i].type === "radio") controls[i].checked = false;
  if (node.type === "submit") node.form.querySelector("[type=radio]")?.click();
  // Closing a sheet sends what was left unsent in it.
  do await new Promise((resolve) => setTimeout(resolve, 5)); while (window.inFlight);
  if (!node.checkVisibility()) return null;
  for (const animation of document.getAnimations()) animation.finish();
  await new Promise(requestAnimationFrame); // when a guard hears that its animation has ended
  deeds.length = 0;
  // A neighbour may overlap the very edge, and pinned requests the middle of the screen.
  const isOnIt = (spot) => node.contains(document.elementFromPoint(...spot));
  const spotsAt = (block) => {
    node.scrollIntoView({ block });
    const box = node.getBoundingClientRect();
    return [height, 0.5].map((h) => [box.x + box.width / 2, box.y + box.height * h]);
  };
  return spotsAt("center").find(isOnIt) || spotsAt("end").find(isOnIt) || spotsAt("center")[0];
}"""


def tap_twice(thumb, gap):
    """What each of the two taps set off. The first one's reply comes between them."""
    page = thumb.tab.page
    with_reply = """async () => {
      while (window.inFlight) await new Promise((resolve) => setTimeout(resolve, 5));
      return deeds.splice(0);
    }"""
    thumb.taps_again()
    first = page.evaluate(with_reply)
    return first, thumb.waits(gap).taps_again().deeds()


# Counts htmx's requests, and keeps the page where it is: the next page has a test of its own.
STAY = """
window.inFlight = 0;
document.addEventListener("impostor:screen", () => window.isLive = true);
addEventListener("htmx:beforeSend", (event) => {
  if (event.target.id === "poll") return;
  inFlight++;
  event.detail.xhr.addEventListener("loadend", () => setTimeout(() => inFlight--));
});
addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());
addEventListener("submit", (event) => event.preventDefault());"""


def double_taps(tab, store, scenario, viewer, turn, done, with_options):
    """Yields each kind of control that is not `done`, with what its two taps set off."""

    def arrive():
        sit(tab, store, scenario, viewer)
        # The stream's first screen would undo what REACH has arranged.
        tab.page.wait_for_function(
            "() => window.isLive || !document.querySelector('[sse-connect]')"
        )
        return Thumb(tab), tab.page.evaluate(FIND)

    thumb, kinds = arrive()
    is_as_found = True
    for n, (kind, alike) in enumerate(kinds.items() if tab["#room"].count() else ()):
        if kind in done or (IS_AN_OPTION.search(kind) and not with_options):
            continue
        if not is_as_found:
            thumb, _ = arrive()
        # By turns the first, middle and last of a kind, each at another height.
        which, height = alike[(len(alike) - 1) * turn // 2], HEIGHTS[(turn + n) % 3]
        thumb.spot = tab.page.evaluate(REACH, [which, height])
        if thumb.spot:
            done.add(kind)
            first, second = tap_twice(thumb, GAPS[(turn + n) % 4])
            yield kind, first, second
        # Closing a card ends a seat's private screen.
        is_local = not thumb.spot or first in (["toggle"], ["press"], ["link"])
        is_as_found = is_local and not tab["#room[data-seat], .picture"].count()


@pytest.mark.parametrize("phase", PHASES)
def test_two_taps_on_any_control_are_one_action(game, store, player, phase):
    """The phases take turns at the sizes of room."""
    turn = PHASES.index(phase) % len(CROWDS)
    tab = player(game.url, kind=Tab, has_touch=True, locale="es")
    tab.context.add_init_script(STAY)
    found, done = [], set()
    in_phase = (scene for scene in scenes(CROWDS[turn]) if scene[1].phase == phase)
    for n, (title, scenario, viewers) in enumerate(in_phase):
        for viewer in viewers:
            with_options = title in WITH_OPTIONS and viewer == scenario.host
            for taps in double_taps(tab, store, scenario, viewer, turn, done, with_options):
                found.append((title, viewer, *taps))
            # In the first scene each viewer taps what is played with. All else is tapped once.
            if n == 0:
                done = {kind for kind in done if not IS_PLAYED_WITH.search(kind)}
    assert found
    faults = [taps for taps in found if len(taps[-2]) != 1 or taps[-1]]
    assert not faults, "\n".join(map(str, faults))
