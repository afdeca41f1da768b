// After an upgrade the page reloads itself, at a moment when nobody would notice.
const { one, on, since } = Impostor.dom;
const { room, formOf } = Impostor.page;
const { touched } = Impostor.screen;
const { isSending } = Impostor.taps;

const STILL_MS = 4000; // longer than the result's animation
const ownAssets = room().dataset.assets;
let stirredAt = Date.now();

const stir = () => { stirredAt = Date.now(); };
["click", "keydown", "input", "scroll"].forEach((name) => on(name, stir));
on("impostor:screen", (event) => event.detail.newScene && stir());

const isQuiet = () =>
  since(stirredAt) > STILL_MS &&
  !Array.from(touched).some((control) => control.value) &&
  !isSending() &&
  !one("details[open], .picture, [data-seat], #alerts *") &&
  !formOf("guess");

// It reloads only straight after word from the server, as without one it would leave an error page.
on("impostor:heard", () => room().dataset.assets !== ownAssets && isQuiet() && location.reload());
