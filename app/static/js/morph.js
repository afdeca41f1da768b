// Puts fragments on the page without disturbing what the player is doing.
const sceneOf = (screen) => [screen.dataset.phase, screen.dataset.step, screen.dataset.seat, !one("#outside", screen)].join();

// Controls that the player has changed and not yet sent.
const touched = new Set();
on("input", (event) => {
  const control = event.target;
  // Or an update could tick its neighbour again.
  (control.type === "radio" ? all(`[name=${control.name}]`) : [control]).forEach((node) => touched.add(node));
});

// An update leaves out a long list, which the page may hold already.
const isLeftOut = (node, fresh) => fresh.dataset && fresh.dataset.omits && fresh.dataset.omits === node.dataset.holds;

const keepPlayersWork = {
  beforeNodeMorphed: (node, fresh) => !touched.has(node) && !isLeftOut(node, fresh),
  beforeAttributeUpdated: (name, node) => name !== { DETAILS: "open", H1: "tabindex" }[node.tagName],
};

function morph(target, fresh) {
  const focused = document.activeElement;
  Idiomorph.morph(target, fresh, { morphStyle: "outerHTML", callbacks: keepPlayersWork });
  touched.forEach((control) => control.isConnected || touched.delete(control));
  if (focused && focused !== document.activeElement) {
    // Where the focused control is gone, a keyboard starts again from the headline.
    const heir = focused.isConnected ? focused : one("h1");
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
    // Whoever holds the phone now may not be this seat.
    const card = one("[data-card]", fresh);
    return emit("impostor:turn-over", card && byId(card.id));
  }
  const phase = room().dataset.phase;
  if (newScene) closeSheets(room());
  morph(room(), fresh);
  if (newScene) window.scrollTo(0, 0);
  emit("impostor:screen", { newScene, newSeat: !sameSeat, newPhase: phase !== room().dataset.phase });
}

htmx.defineExtension("screen", {
  handleSwap(style, target, fragment) {
    if (style === "innerHTML") return false;
    const fresh = one(style === "roster" ? "#roster" : "#room", fragment);
    if (!fresh) return [];
    if (style === "roster") morph(target, fresh);
    else showScreen(fresh, style === "first-screen");
    return [room()];
  },
});

// While a verdict plays, show.js says which screens must wait for it.
const curtain = { holds: null, held: [] };

// Styles: "screen" applies unless it is older, "first-screen" always, "roster" is the seats alone,
// which come with their version.
function swap(style, html, ofVersion) {
  if (curtain.held.length || (curtain.holds && curtain.holds(html))) {
    return curtain.held.push(() => swap(ofVersion ? style : "screen", html, ofVersion));
  }
  if (ofVersion < version()) return;
  if (ofVersion) room().dataset.version = ofVersion;
  const target = style === "roster" ? byId("roster") : room();
  guarded(() => htmx.swap(target, html, { swapStyle: style, settleDelay: 0 }, { contextElement: table }));
  emit("impostor:heard");
}
