"""Scripts that list what is wrong with the layout of a page."""

LAYOUT_FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`${page.scrollWidth}px wide`);
  for (const node of document.querySelectorAll("a, button, summary, input, select, textarea")) {
    if (!node.checkVisibility()) continue;
    const box = (node.closest("label") || node).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 47.5) faults.push(`small: ${node.outerHTML}`);
    const types = node.matches("input, select, textarea");
    if (types && parseFloat(getComputedStyle(node).fontSize) < 16) faults.push(node.outerHTML);
  }
  return faults;
}"""
# Words of up to 12 letters, which fit any box that holds a name.
BROKEN_NAMES = """() => {
  const faults = [];
  for (const name of document.querySelectorAll("bdi")) {
    if (!name.checkVisibility() || !name.firstChild) continue;
    for (let box = name; box.id !== "room" && box.parentElement; box = box.parentElement) {
      const clips = getComputedStyle(box).overflowX === "hidden" && box.clientWidth > 1;
      if (clips && box.scrollWidth > box.clientWidth) faults.push(`cut: ${name.textContent}`);
    }
    for (const word of name.textContent.matchAll(/(?<![^ ])\\p{sc=Latin}{2,12}(?![^ ])/gu)) {
      const range = new Range();
      range.setStart(name.firstChild, word.index);
      range.setEnd(name.firstChild, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((r) => r.y)).size > 1) {
        faults.push(`${word[0]} in ${name.closest("[class]").className}`);
      }
    }
  }
  return faults;
}"""
# The game's own words.
BROKEN_TEXTS = """() => {
  const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(".unseen, [translate=no]")) continue;
    for (const word of text.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((r) => r.y)).size > 1) faults.push(word[0]);
    }
  }
  return faults;
}"""


def faults_of(person, *checks):
    return [fault for check in checks for fault in person.page.evaluate(check)]
