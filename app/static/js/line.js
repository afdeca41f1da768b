// The line to the server: a stream that heals itself, and polling whenever it is quiet.
{
  const DEAD_MS = 11000; // ticks come every 4 s
  const POLL_WHEN_LIVE_MS = 6000;
  const POLL_MS = 2000;
  const OUT_OF_TOUCH_MS = 8000;
  const PARK_MS = 60000; // a browser has six connections a host, and hidden tabs would use them up

  const url = table.dataset.url;
  const isTv = /\/tv$/.test(url);
  const seatQuery = () => (room().dataset.seat ? `?seat=${room().dataset.seat}` : "");

  let source = null;
  let live = false;
  let closed = "";
  let failures = 0;
  let retryAt = 0;
  let poller = null;
  let behind = false;
  let streamAt, askedAt, contactAt, shownAt;
  streamAt = askedAt = contactAt = shownAt = Date.now();

  const hangUp = () => {
    if (source) source.close();
    source = null;
    live = false;
  };

  const listen = (name, listener) => source.addEventListener(name, (event) => {
    streamAt = askedAt = contactAt = Date.now();
    listener(event);
  });

  const onTick = (event) => {
    const tick = JSON.parse(event.data);
    failures = 0;
    // Once may be a tap's reply overtaking the stream. Twice, the room has gone back a step.
    if (tick.version < version() && behind === version()) connect();
    behind = tick.version < version() && version();
    if (!behind) emit("impostor:tick", tick.remaining_ms);
  };

  const connect = () => {
    hangUp();
    closed = "";
    streamAt = Date.now();
    if (!window.EventSource) return;
    source = new EventSource(isTv ? url.replace(/tv$/, "events?tv=1") : `${url}/events${seatQuery()}`);
    listen("room", (event) => {
      const style = live ? "screen" : "first-screen";
      live = true;
      swap(style, event.data);
    });
    listen("roster", (event) => {
      if (Number(event.lastEventId) < version()) return;
      room().dataset.version = event.lastEventId;
      swap("roster", event.data);
    });
    listen("tick", onTick);
    listen("closed", (event) => {
      hangUp();
      closed = event.data;
      if (closed === "gone") location.reload();
    });
    source.onerror = () => {
      hangUp();
      // Spread out, so that a restart is not met by every phone at once.
      retryAt = Date.now() + Math.min(250 * Math.pow(2, failures++), 4000) * (0.5 + Math.random());
    };
  };

  const poll = (query) => {
    if (poller) poller.abort();
    const request = (poller = new XMLHttpRequest());
    const before = version();
    request.open("GET", url + query);
    request.setRequestHeader("HX-Request", "true");
    request.timeout = 6000;
    request.onloadend = () => {
      poller = null;
      askedAt = Date.now();
      if (request.status === 404) location.reload();
      if (request.status !== 200 && request.status !== 403) return;
      contactAt = askedAt;
      // If nothing newer came meanwhile this is the truth, even after a failover.
      swap(version() === before ? "first-screen" : "screen", request.responseText);
    };
    request.send();
  };

  const wake = () => {
    contactAt = shownAt = Date.now();
    connect();
    poll(seatQuery());
  };

  setInterval(() => {
    const now = Date.now();
    if (!document.hidden) shownAt = now;
    if (now - shownAt > PARK_MS) hangUp();
    else if (!closed) {
      if (source ? now - streamAt > DEAD_MS : now > retryAt) connect();
      if (!poller && now - askedAt > (live ? POLL_WHEN_LIVE_MS : POLL_MS)) poll(seatQuery());
    }
    const adrift = !closed && now - contactAt > OUT_OF_TOUCH_MS;
    banner(byId("line"), closed === "replaced" ? texts.dataset.replaced : adrift ? texts.dataset.offline : "");
  }, 250);

  // iOS ends a stream on screen lock without telling the page.
  on("visibilitychange", () => document.hidden || wake());
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("pagehide", hangUp);
  on("click", () => closed === "replaced" && wake());

  on("impostor:hand-back", () => poll(""));
  on("impostor:screen", (event) => {
    if (!event.detail.newSeat) return;
    // Seats never enter the history, so going back cannot bring up someone's card.
    if (location.search) history.replaceState(null, "", url);
    if (poller) poller.abort();
    connect();
  });

  connect();
}
