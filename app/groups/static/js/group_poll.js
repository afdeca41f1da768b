// A group's pages keep up by asking: after each pause, and at once when the phone wakes.
const { byId, on } = Impostor.dom;

const HIDDEN_PAUSE_MS = 10000;

// Whoever asks then calls `answered`, with the reply's status or 0.
function keepAsking(pauseMs, ask) {
  let timer = null;
  let failures = 0;

  const askNow = () => {
    clearTimeout(timer);
    ask();
  };
  on("visibilitychange", () => document.hidden || askNow());
  window.addEventListener("online", askNow);
  window.addEventListener("pageshow", askNow);

  return {
    answered(status) {
      failures = status === 200 || status === 204 ? 0 : failures + 1;
      byId("offline").hidden = failures < 3;
      clearTimeout(timer);
      timer = setTimeout(askNow, document.hidden ? HIDDEN_PAUSE_MS : pauseMs());
    },
  };
}

Impostor.groupPoll = { keepAsking };
