// Puts fragments on the page without disturbing what the player is doing.
// These files share one scope, in the order that app/web/render/assets.py lists them. ES2015 only.

const byId = (id) => document.getElementById(id);
const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
const on = (name, listener) => document.addEventListener(name, listener, true);
const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

const table = byId("table");
const texts = byId("texts");
const room = () => byId("room");
const version = () => Number(room().dataset.version);
const sceneOf = (screen) => [screen.dataset.phase, screen.dataset.deal, screen.dataset.seat].join();

document.documentElement.classList.add("js");

// Controls that the player has changed and not yet sent.
const touched = new Set();
on("input", (event) => touched.add(event.target));

const keepPlayersWork = {
  beforeNodeMorphed: (node) => !touched.has(node) || node.tagName === "SELECT",
  beforeAttributeUpdated: (name, node) => name !== { DETAILS: "open", H1: "tabindex" }[node.tagName],
};

function morph(target, fresh) {
  const focused = document.activeElement;
  // A select's options must follow the table, so only its choice is kept.
  const choices = all("select", target).filter((s) => touched.has(s)).map((s) => [s, s.value]);
  Idiomorph.morph(target, fresh, { morphStyle: "outerHTML", callbacks: keepPlayersWork });
  choices.forEach(([select, value]) => {
    if (all("option", select).some((option) => option.value === value)) select.value = value;
  });
  touched.forEach((control) => control.isConnected || touched.delete(control));
  if (focused && focused !== document.activeElement) {
    // Where the focused control is gone, a keyboard starts again from the headline.
    const heir = focused.isConnected ? focused : room().querySelector("h1");
    if (heir !== focused) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
}

function showScreen(fresh, always) {
  const seat = room().dataset.seat;
  const sameSeat = fresh.dataset.seat === seat;
  if (!always && sameSeat && Number(fresh.dataset.version) < version()) return;
  const newScene = sceneOf(fresh) !== sceneOf(room());
  if (newScene && seat && sameSeat) {
    // Whoever holds the phone now may not be this seat: go back to the hand-over screen.
    const card = fresh.querySelector("[data-card]");
    emit("impostor:hand-back", card && byId(card.id));
    return;
  }
  const phase = room().dataset.phase;
  morph(room(), fresh);
  if (newScene) window.scrollTo(0, 0);
  emit("impostor:screen", { newScene, newSeat: !sameSeat, newPhase: phase !== room().dataset.phase });
}

htmx.defineExtension("screen", {
  handleSwap(style, target, fragment) {
    if (style === "innerHTML") return false;
    const fresh = fragment.querySelector(style === "roster" ? "#roster" : "#room");
    if (!fresh) return [];
    if (style === "roster") morph(target, fresh);
    else showScreen(fresh, style === "first-screen");
    return [room()];
  },
});

// Styles: "screen" applies unless it is older, "first-screen" always, "roster" is the seats alone.
function swap(style, html) {
  const target = style === "roster" ? byId("roster") : room();
  htmx.swap(target, html, { swapStyle: style, settleDelay: 0 }, { contextElement: table });
}

function banner(holder, text, role) {
  if (holder.textContent === text) return;
  holder.textContent = "";
  if (!text) return;
  const line = holder.appendChild(document.createElement("p"));
  line.textContent = text;
  if (role) {
    line.className = role;
    line.setAttribute("role", role);
  }
}
