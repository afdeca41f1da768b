// The leader's board: its updates, its clocks, its questions and its guard against stray taps.
const GUARD_MS = 450;
const all = (selector) => Array.from(document.querySelectorAll(selector));
const changedAt = new WeakMap();

// What a control says, what it would send and where it is.
const stateOf = (control) => {
  const at = control.getBoundingClientRect();
  const sends = control.form ? [control.form.action, Array.from(control.form.elements, (field) => field.value)] : control.href;
  return [control.textContent, sends, at.left, at.top].join();
};

function guarded(change) {
  const controls = () => all("#group a, #group button, #group summary");
  const before = new Map(controls().map((control) => [control, stateOf(control)]));
  change();
  controls().forEach((control) => before.get(control) === stateOf(control) || changedAt.set(control, performance.now()));
}

const callbacks = {
  beforeNodeMorphed: (node, fresh) => !(fresh.dataset && "same" in fresh.dataset),
  beforeAttributeUpdated: (name) => name !== "open",
};

function drawClocks() {
  all("[data-left]").forEach((clock) => {
    clock.dataset.until = Date.now() + Number(clock.dataset.left);
    delete clock.dataset.left;
  });
  all("[data-until]").forEach((clock) => {
    const seconds = Math.ceil(Math.max(0, clock.dataset.until - Date.now()) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}`;
  });
}

function show(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const fresh = holder.querySelector("[data-board]");
  if (!fresh) return startOver();
  // A question is about one moment, which is in its id. It stays open for as long as that lasts.
  const open = all("details[open]").map((details) => details.id);
  guarded(() => {
    Idiomorph.morph(group(), fresh, { callbacks });
    all("details").forEach((details) => { details.open = open.includes(details.id); });
  });
  drawClocks();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, button, summary");
  if (control && event.detail && performance.now() - changedAt.get(control) < GUARD_MS) return event.preventDefault();
  all("details[open]").forEach((details) => details.contains(event.target) || (details.open = false));
  if (control) [control].concat(all("details .button")).forEach((node) => {
    if (node === control || control.parentNode.contains(node)) changedAt.set(node, performance.now());
  });
}, true);

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") all("details[open]").forEach((details) => { details.open = false; });
});

setInterval(drawClocks, 250);

// A refused form is in the history as a post, and a reload would send it again.
if (location.pathname !== group().dataset.url) history.replaceState(null, "", group().dataset.url);
keepUp(() => (group().matches(".gathering") ? 1000 : 3000), show);
