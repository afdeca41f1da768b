// Keeps the screen on during a game. Safari grants that only during a tap, so each tap asks again.
const { one, on } = Impostor.dom;

// Nobody touches a TV or a leader's board, so those stay on while people gather too.
const AT_REST = "#room[data-phase=final], html:not(.tv) #room[data-phase=lobby], #group.ended";

if (navigator.wakeLock) {
  let lock = null;

  const keepAwake = () => {
    const wanted = !one(AT_REST) && !document.hidden;
    if (wanted === Boolean(lock)) return;
    if (lock) lock.then((held) => held.release(), () => {});
    const asked = (lock = wanted ? navigator.wakeLock.request("screen") : null);
    const forget = () => { if (lock === asked) lock = null; };
    if (asked) asked.then((held) => { held.onrelease = forget; }, forget);
  };

  ["click", "impostor:screen", "htmx:afterSettle", "visibilitychange"].forEach((name) => on(name, keepAwake));
  keepAwake();
}
