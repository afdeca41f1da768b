// htmx morphs every reply, poll and event into the page. This file keeps an older screen from undoing
// a newer one, and a morph from disturbing the player. It tells the other files by three events:
//   impostor:before-screen  a screen is about to be shown, unless a listener prevents that
//   impostor:screen         it has been shown
//   impostor:heard          the server has been heard from, with news or without
const { one, all, on, emit } = Impostor.dom;
const { room, version } = Impostor.page;
const { beforeChange, keepGuard } = Impostor.guard;
const { closeSheets } = Impostor.sheets;

const touched = new Set(); // controls that the player has changed and not yet sent
let isTrusted = false; // the next screen is the truth, whatever its version
let isBehind = false; // a screen was prevented, and none has been shown since
let swap = null; // what is known of the one under way

const sceneOf = (screen) => [screen.dataset.phase, screen.dataset.step, screen.dataset.seat, !one("#outside", screen)].join();

function admits(fresh) {
  const change = {
    fresh,
    newScene: sceneOf(fresh) !== sceneOf(room()),
    newSeat: fresh.dataset.seat !== room().dataset.seat,
    newPhase: fresh.dataset.phase !== room().dataset.phase,
  };
  if (!isTrusted && !change.newSeat && Number(fresh.dataset.version) < version()) return false;
  isBehind = !emit("impostor:before-screen", change);
  if (isBehind) return false;
  if (change.newScene) closeSheets(room());
  swap.change = change;
  return true;
}

// An update leaves out what the page may hold already: a long list, a line, the device's part of the menu.
const isLeftOut = (node, fresh) => fresh.dataset && fresh.dataset.omits && fresh.dataset.omits === node.dataset.holds;

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(node, fresh) {
    keepGuard(node, fresh);
    return node.id === "room" ? admits(fresh) : !touched.has(node) && !isLeftOut(node, fresh);
  },
  beforeAttributeUpdated: (name, node) => name !== { DETAILS: "open", H1: "tabindex" }[node.tagName],
});

on("input", (event) => {
  const control = event.target;
  // Or an update could tick its neighbour again.
  const isNeighbour = (node) => node.form === control.form && node.name === control.name;
  (control.type === "radio" ? all("[type=radio]").filter(isNeighbour) : [control]).forEach((node) => touched.add(node));
});

const beginSwap = () => { swap = { focused: document.activeElement, guardChanges: beforeChange() }; };

// A proxy's error page or a hotel's login page is no reply of ours, and counts as status 0.
const statusOf = (xhr) => (/ id="(room|alerts)"/.test(xhr.responseText) ? xhr.status : 0);

on("htmx:beforeSwap", ({ detail }) => {
  if (!statusOf(detail.xhr)) detail.shouldSwap = false;
  // Only its alert counts if a reply has no screen, or if the page has moved on and lost what sent it.
  if (!/ id="room"/.test(detail.serverResponse) || !detail.requestConfig.elt.isConnected) detail.swapOverride = "none";
  beginSwap();
});

on("htmx:sseBeforeMessage", (event) => {
  const { type, lastEventId } = event.detail;
  if (type === "roster") {
    if (isBehind || Number(lastEventId) < version()) return event.preventDefault();
    room().dataset.version = lastEventId;
  }
  beginSwap();
});

// Where the focused control is gone, a keyboard starts again from the headline.
function restoreFocus(focused) {
  if (!focused || focused === document.body || document.activeElement !== document.body) return;
  const heir = focused.isConnected ? focused : one("h1");
  if (heir !== focused) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

on("htmx:afterSettle", (event) => {
  if (!event.target.matches("#room, #roster")) return;
  const { change, focused, guardChanges } = swap;
  isTrusted = false;
  touched.forEach((control) => control.isConnected || touched.delete(control));
  restoreFocus(focused);
  if (change && change.newScene) window.scrollTo(0, 0);
  if (change) emit("impostor:screen", change);
  guardChanges();
  emit("impostor:heard");
});

// If nothing has come since it was asked for, a screen is the truth, even after a failover.
const trustIfStillAt = (versionWhenAsked) => { isTrusted = version() === versionWhenAsked; };

Impostor.screen = { touched, statusOf, trustIfStillAt, isBehind: () => isBehind };
