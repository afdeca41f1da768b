// After an upgrade the page reloads itself, at a moment when nobody would notice.
{
  const STILL_MS = 4000; // longer than the result's animation
  const AGAIN_MS = 300000; // hosts of two releases may be answering in turns
  const own = room().dataset.assets;
  let stirredAt = Date.now();

  const stir = () => { stirredAt = Date.now(); };
  ["click", "keydown", "input", "scroll"].forEach((name) => on(name, stir));
  on("impostor:screen", (event) => event.detail.newScene && stir());

  const isQuiet = () =>
    since(stirredAt) > STILL_MS &&
    !Array.from(touched).some((control) => control.value) &&
    !sending &&
    !one("details[open], [data-seat], #alerts *") &&
    !formOf("guess");

  // Only straight after word from the server: a reload without one would leave an error page.
  on("impostor:heard", () => {
    const served = room().dataset.assets;
    const last = history.state && history.state.reloadedAt;
    if (!served || served === own || (last && since(last) < AGAIN_MS) || !isQuiet()) return;
    history.replaceState({ reloadedAt: Date.now() }, "");
    location.reload();
  });
}
