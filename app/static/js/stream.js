// htmx's SSE extension opens the stream that room.html describes, and swaps its events in. It cannot
// tell a dead stream from a quiet one, so this file keeps the facts by which connection.js replaces it.
const { byId, on, emit } = Impostor.dom;
const { version } = Impostor.page;
const { trustIfStillAt } = Impostor.screen;

const holder = byId("stream");
const blank = holder.firstElementChild && holder.firstElementChild.cloneNode(true);
const fill = (html) => htmx.swap(holder, html, { swapStyle: "innerHTML" });

const stream = {
  isOffered: Boolean(blank),
  attempt: blank && { version: version(), hasSpoken: false }, // null while no stream is open
  isLive: false, // it is keeping up
  closedAs: "", // the server's reason, once it has said to stop reconnecting
  activeAt: Date.now(), // when it last opened, spoke or failed
  retryMs: 0,

  close() {
    fill("");
    stream.attempt = null;
    stream.isLive = false;
  },

  open(seat) {
    const url = new URL(blank.getAttribute("sse-connect"), location.href);
    if (seat) url.searchParams.set("seat", seat);
    else url.searchParams.delete("seat");
    blank.setAttribute("sse-connect", url.href);
    stream.attempt = { version: version(), hasSpoken: false };
    fill(blank.outerHTML);
  },
};
let failures = 0;
let wentBackFrom = null;

function hear() {
  stream.activeAt = Date.now();
  stream.isLive = stream.attempt.hasSpoken = true;
  emit("impostor:streamed");
}

on("htmx:sseBeforeMessage", (event) => {
  hear();
  if (event.detail.type === "room") trustIfStillAt(stream.attempt.version);
});

on("sse:tick", (event) => {
  const tick = JSON.parse(event.detail.data);
  const isOlder = tick.version < version();
  hear();
  failures = 0;
  // Once may be a tap's reply overtaking the stream. Twice, the room has gone back a step.
  if (isOlder && wentBackFrom === version()) emit("impostor:out-of-date");
  wentBackFrom = isOlder ? version() : null;
  if (!isOlder) emit("impostor:tick", tick.remaining_ms);
  emit("impostor:heard");
});

on("sse:closed", (event) => {
  hear();
  stream.close();
  stream.closedAs = event.detail.data;
  if (stream.closedAs === "gone") location.reload();
});

// The extension's own retries are up to a minute apart, and would bring every phone back at once.
on("htmx:sseError", () => {
  stream.close();
  stream.activeAt = Date.now();
  stream.retryMs = Math.min(250 * Math.pow(2, failures++), 4000) * (0.5 + Math.random());
});

Impostor.stream = stream;
