// Keeps the screen on during a game. Safari grants that only during a tap, so each tap asks again.
const { on } = Impostor.dom;
const { room } = Impostor.page;

if (navigator.wakeLock) {
  let lock = null;

  const keepAwake = () => {
    const wanted = !/lobby|final/.test(room().dataset.phase) && !document.hidden;
    if (wanted === Boolean(lock)) return;
    if (lock) lock.then((held) => held.release(), () => {});
    const asked = (lock = wanted ? navigator.wakeLock.request("screen") : null);
    const forget = () => { if (lock === asked) lock = null; };
    if (asked) asked.then((held) => { held.onrelease = forget; }, forget);
  };

  ["click", "impostor:screen", "visibilitychange"].forEach((name) => on(name, keepAwake));
  keepAwake();
}
