// Thumbs tap twice, so what has just been tapped, appeared or moved takes no tap for a moment. It gets
// the class `guarded`, until an animation in css/guard.css ends. Keys are never kept waiting.
const { all, one, on } = Impostor.dom;

const CONTROLS = "a, button, summary, label, input:not([type=hidden]), select, textarea";
const FINGER_PX = 44; // how far the second half of a double tap may stray
const NEAR_MISS_PX = 20; // a browser bends a tap that hits nothing onto a control this near
const NUDGE_PX = 12; // a control that moves less than this is still under the finger
const page = document.documentElement;
let lastTap = null;

function restart(node, className) {
  if (node.classList.contains(className)) {
    node.classList.remove(className);
    node.getBoundingClientRect(); // or the browser would not notice that the class was gone
  }
  node.classList.add(className);
}

// A morph reuses nodes, so a control is known by what it says and by what it would send.
function meaningOf(node) {
  const form = node.form;
  const sends = form ? [form.action, all("[type=hidden]", form).map((field) => field.value)] : node.href;
  return [(node.closest("[id]") || node).id, node.tagName, node.textContent.replace(/\s/g, ""), sends].join();
}

// An open tile lies under its own sheet, and takes taps only as the backdrop.
const isCovered = (node) => node.closest("details:not([open]) > :not(summary), .tile[open] > summary");

const survey = () => ({
  phase: one("main").dataset.phase,
  sheets: all("details[open]:not([data-card])").length,
  controls: all(CONTROLS)
    .filter((node) => !isCovered(node))
    .map((node) => ({ node, box: node.getBoundingClientRect(), meaning: meaningOf(node) }))
    .filter((control) => control.box.width),
});

const isSame = (a, b) => a.meaning === b.meaning && Math.hypot(a.box.left - b.box.left, a.box.top - b.box.top) <= NUDGE_PX;

const around = (tap, px, controls) => controls.filter(({ box }) =>
  box.left - px < tap.x && tap.x < box.right + px && box.top - px < tap.y && tap.y < box.bottom + px);

// A sheet's backdrop is part of its summary, but lies outside its box.
function underFinger(tap, controls) {
  const hit = (document.elementFromPoint(tap.x, tap.y) || page).closest(CONTROLS);
  return around(tap, FINGER_PX, controls).map((control) => control.node).concat(hit || []);
}

const recentTap = () => page.classList.contains("just-tapped") && lastTap;

function guardChanges(before, tap) {
  const now = survey();
  // A sheet that closes uncovers what lay beneath it.
  const isNew = (control) => now.sheets < before.sheets || !before.controls.some((old) => isSame(old, control));
  const changed = now.controls.filter(isNew);
  if (!changed.length && now.controls.length === before.controls.length) return;
  // What a tap has just done is no surprise to whoever tapped, so it is guarded only around the finger.
  (tap ? underFinger(tap, now.controls) : changed.map((control) => control.node)).forEach((node) => {
    restart(node, "guarded");
    // Someone who thinks that their tap was missed repeats it more slowly than a double tap.
    if (tap && now.phase !== before.phase) node.classList.add("guarded-long");
  });
}

// It notes the controls as they are, and returns what to call once the page has changed.
function beforeChange() {
  const before = !document.hidden && survey();
  return () => before && guardChanges(before, recentTap());
}

function guarded(change) {
  const afterChange = beforeChange();
  change();
  afterChange();
}

// A morph would take the classes away, as the server knows nothing of them.
function keepGuard(node, fresh) {
  ["guarded", "guarded-long"].forEach((name) => node.classList && node.classList.contains(name) && fresh.classList.add(name));
}

on("click", (event) => {
  const node = event.target.closest("label") || event.target.closest(CONTROLS);
  // A key's click has no `detail`, and a double tap in a text field selects a word.
  if (!node || !event.detail || typeof node.selectionStart === "number") return;
  const tap = { event, node, x: event.clientX, y: event.clientY, before: survey() };
  restart(node, "guarded");
  around(tap, NEAR_MISS_PX, tap.before.controls).forEach((control) => restart(control.node, "guarded"));
  if (!node.matches("a, button, summary")) return;
  lastTap = tap;
  restart(page, "just-tapped");
});
// By the time that it has bubbled, the other scripts have done what the tap asked for.
window.addEventListener("click", (event) => lastTap && lastTap.event === event && guardChanges(lastTap.before, lastTap));
on("toggle", (event) => {
  if (!recentTap() || lastTap.node.parentNode !== event.target) return;
  guardChanges(lastTap.before, lastTap);
  // A question's answer cannot be undone, so it is guarded wherever it lies.
  if (event.target.matches(".question[open]")) all("button", event.target).forEach((button) => restart(button, "guarded"));
});
on("animationend", (event) => {
  if (event.animationName === "guard") event.target.classList.remove("guarded", "guarded-long", "just-tapped");
});

Impostor.guard = { guarded, beforeChange, keepGuard };
