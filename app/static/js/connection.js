// The connection to the server: a stream that heals itself, and polls that wait for news while it is quiet.
{
  const DEAD_MS = 11000; // ticks come every 4 s
  const QUIET_MS = 6000;
  const HEAD_START_MS = 100; // a stream's, over the first poll
  const HELD_MS = 300000; // before another stream is tried, once a proxy has held one back
  const POLL_MS = 2000;
  const POLL_WHEN_PARKED_MS = 30000;
  const OUT_OF_TOUCH_MS = 8000;
  const PARK_MS = 60000; // a browser has six connections a host, and hidden tabs would use them up

  const url = table.dataset.url;
  const isTv = /\/tv$/.test(url);
  let isHandingBack = false; // from a seat's private screen to the shared one
  const seatQuery = () => (room().dataset.seat && !isHandingBack ? `?seat=${room().dataset.seat}` : "");

  let source = null;
  let live = false; // the stream is keeping up
  let closed = "";
  let failures = 0;
  let retryMs = 0;
  let poller = null;
  let after = version(); // a poll waits for news after this version; with 0 it is answered at once
  let behind = false;
  let streamAt, askedAt, contactAt, shownAt;
  streamAt = askedAt = contactAt = shownAt = Date.now();

  const hangUp = () => {
    if (source) source.close();
    source = null;
    live = false;
  };

  // If nothing newer has come since it was asked for, a screen is the truth, even after a failover.
  const styleSince = (before) => (version() === before ? "first-screen" : "screen");

  const onTick = (event) => {
    const tick = JSON.parse(event.data);
    failures = 0;
    // Once may be a tap's reply overtaking the stream. Twice, the room has gone back a step.
    if (tick.version < version() && behind === version()) connect();
    behind = tick.version < version() && version();
    if (!behind) emit("impostor:tick", tick.remaining_ms);
    emit("impostor:heard");
  };

  const onError = () => {
    hangUp();
    streamAt = Date.now();
    // Spread out, so that a restart is not met by every phone at once.
    retryMs = Math.min(250 * Math.pow(2, failures++), 4000) * (0.5 + Math.random());
  };

  const connect = (opened) => {
    hangUp();
    closed = "";
    streamAt = Date.now();
    if (retryMs === HELD_MS) return listen();
    setTimeout(listen, HEAD_START_MS);
    if (!window.EventSource) return;
    source = opened || new EventSource(isTv ? url.replace(/tv$/, "events?tv=1") : `${url}/events${seatQuery()}`);
    const before = version();
    const listeners = {
      room: (event) => swap(styleSince(before), event.data),
      roster: (event) => swap("roster", event.data, Number(event.lastEventId)),
      tick: onTick,
      closed(event) {
        hangUp();
        closed = event.data;
        if (closed === "gone") location.reload();
      },
    };
    const hear = (event) => {
      streamAt = askedAt = contactAt = Date.now();
      live = source.hasSpoken = true;
      after = 0;
      listeners[event.type](event);
    };
    Object.keys(listeners).forEach((name) => source.addEventListener(name, hear));
    source.onerror = onError;
    if (!opened) return;
    const missed = opened.missed;
    opened.missed = null;
    missed.forEach((event) => source === opened && hear(event));
    if (source === opened && opened.readyState === EventSource.CLOSED) onError();
  };

  const lacksList = () => one(".tile[open] [data-omits]");

  const mayWait = () =>
    !(live || closed || isHandingBack || lacksList() || since(shownAt) > PARK_MS || tabs.isCrowdedOut());
  const listen = () => !poller && mayWait() && poll(true);

  const poll = (waits) => {
    if (poller) poller.abort();
    const request = (poller = new XMLHttpRequest());
    const before = version();
    const rival = source;
    request.waits = waits;
    // Chrome would make two tabs take turns at one address.
    const wait = waits ? `&after=${after}&${Math.random()}` : "";
    request.open("GET", url + (seatQuery() || (lacksList() ? "" : "?brief")) + wait);
    request.setRequestHeader("HX-Request", "true");
    request.timeout = lacksList() ? 60000 : DEAD_MS;
    request.onloadend = () => {
      const next = request.getResponseHeader("Poll-After");
      if (next && after && source && source === rival && !source.hasSpoken) {
        hangUp();
        retryMs = HELD_MS;
      }
      poller = null;
      after = 0;
      askedAt = Date.now();
      if (request.status === 404) location.reload();
      if (request.status !== 200 && request.status !== 403) return;
      contactAt = askedAt;
      // A proxy may let a stream through in lumps, each a little behind.
      if (next > version()) live = false;
      swap(styleSince(before), request.responseText);
      after = next || version();
      if (next || !waits) listen();
    };
    request.send();
  };

  const wake = () => {
    contactAt = shownAt = Date.now();
    tabs.comeFirst();
    poll();
    connect();
  };

  setInterval(() => {
    if (!document.hidden) shownAt = Date.now();
    if (since(streamAt) > QUIET_MS) live = false;
    if (poller && poller.waits && !mayWait() && since(streamAt) > HEAD_START_MS) poller.abort();
    if (since(shownAt) > PARK_MS) {
      hangUp();
      // Its title may have a turn to tell of.
      if ("leisurely" in room().dataset && !closed && !poller && since(askedAt) > POLL_WHEN_PARKED_MS) poll();
    } else if (!closed) {
      if (tabs.isCrowdedOut()) hangUp();
      else if (since(streamAt) > (source ? DEAD_MS : retryMs)) {
        retryMs = 0;
        connect();
      }
      if (!poller && since(askedAt) > POLL_MS && (!live || isHandingBack || lacksList())) poll(mayWait());
    }
    const adrift = !closed && since(contactAt) > OUT_OF_TOUCH_MS;
    banner(byId("connection"), closed === "replaced" ? texts.dataset.replaced : adrift ? texts.dataset.offline : "");
  }, 250);

  // iOS ends a stream on screen lock without telling the page.
  on("visibilitychange", () => document.hidden || wake());
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("pagehide", hangUp);
  on("click", () => (closed === "replaced" || tabs.isCrowdedOut()) && wake());

  on("toggle", () => lacksList() && poll());
  on("impostor:hand-back", () => {
    isHandingBack = true;
    poll();
  });
  on("impostor:screen", (event) => {
    if (!event.detail.newSeat) return;
    isHandingBack = false;
    // Seats never enter the history, so going back cannot bring up someone's card.
    if (location.search) history.replaceState(history.state, "", url);
    if (poller) poller.abort();
    connect();
  });

  tabs.comeFirst();
  connect(window.earlyStream);
}
