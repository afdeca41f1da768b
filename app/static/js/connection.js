// The page keeps in touch: it replaces a stream that has died, and polls while the stream is quiet.
const { byId, one, on, since } = Impostor.dom;
const { texts, room } = Impostor.page;
const { banner } = Impostor.alerts;
const { stream, poll, tabs } = Impostor;

const DEAD_MS = 11000; // ticks come every 4 s
const QUIET_MS = 6000;
const HEAD_START_MS = 100; // a stream's, over the first poll
const HELD_MS = 300000; // before another stream is tried, once a proxy has held one back
const POLL_MS = Number(byId("poll").dataset.every);
const POLL_WHEN_PARKED_MS = 30000;
const OUT_OF_TOUCH_MS = 8000;
const PARK_MS = 60000; // a browser has six connections a host, and hidden tabs would use them up

let isHandingBack = false; // from a seat's private screen to the shared one
let askedAt = Date.now();
let contactAt = Date.now();
let shownAt = Date.now();

const seat = () => (isHandingBack ? "" : room().dataset.seat);
const isParked = () => since(shownAt) > PARK_MS;
const needsScreen = () => isHandingBack || poll.lacksList() || one("#exhibit [data-omits]");
const mayWait = () => !(stream.isLive || stream.closedAs || needsScreen() || isParked() || tabs.isCrowdedOut());

const ask = (waits) => poll.ask({ waits, seat: seat(), rival: stream.attempt });
const waitForNews = () => !poll.asking && mayWait() && ask(true);

function connect() {
  stream.close();
  stream.closedAs = "";
  stream.activeAt = Date.now();
  if (!stream.isOffered || stream.retryMs === HELD_MS) return waitForNews();
  stream.open(seat());
  setTimeout(waitForNews, HEAD_START_MS);
}

function catchUp() {
  ask(false);
  connect();
}

function wake() {
  contactAt = shownAt = Date.now();
  tabs.comeFirst();
  catchUp();
}

function keepUp() {
  if (tabs.isCrowdedOut()) {
    if (stream.attempt) stream.close();
  } else if (stream.isOffered && since(stream.activeAt) > (stream.attempt ? DEAD_MS : stream.retryMs)) {
    stream.retryMs = 0;
    connect();
  }
  if (!poll.asking && since(askedAt) > POLL_MS && (!stream.isLive || needsScreen())) ask(mayWait());
}

function stayParked() {
  if (stream.attempt) stream.close();
  // Its title may have a turn to tell of.
  if ("leisurely" in room().dataset && !poll.asking && since(askedAt) > POLL_WHEN_PARKED_MS) ask(false);
}

function notice() {
  if (stream.closedAs) return stream.closedAs === "replaced" ? texts.replaced : "";
  return since(contactAt) > OUT_OF_TOUCH_MS ? texts.offline : "";
}

setInterval(() => {
  if (!document.hidden) shownAt = Date.now();
  if (since(stream.activeAt) > QUIET_MS) stream.isLive = false;
  if (poll.asking && poll.asking.waits && !mayWait() && since(stream.activeAt) > HEAD_START_MS) poll.stop();
  if (!stream.closedAs) (isParked() ? stayParked : keepUp)();
  banner(byId("connection"), notice());
}, 250);

on("impostor:streamed", () => { askedAt = contactAt = Date.now(); });

on("impostor:polled", ({ detail: { waits, rival, answer } }) => {
  askedAt = Date.now();
  if (!answer) return;
  contactAt = askedAt;
  // A stream that stayed silent for as long as a poll waited is being held back by a proxy.
  if (answer.hasWaited && rival && rival === stream.attempt && !rival.hasSpoken) {
    stream.close();
    stream.retryMs = HELD_MS;
  }
  // A proxy may also let a stream through in lumps, each a little behind.
  if (answer.isNews) stream.isLive = false;
  if (answer.next || !waits) waitForNews();
});

// iOS ends a stream on screen lock without telling the page.
on("visibilitychange", () => document.hidden || wake());
window.addEventListener("online", wake);
window.addEventListener("pageshow", (event) => event.persisted && wake());
window.addEventListener("pagehide", stream.close);
on("click", () => (stream.closedAs === "replaced" || tabs.isCrowdedOut()) && wake());

on("toggle", () => poll.lacksList() && ask(false));
on("impostor:out-of-date", catchUp);
on("impostor:hand-back", () => {
  isHandingBack = true;
  ask(false);
});
on("impostor:screen", (event) => {
  if (!event.detail.newSeat) return;
  isHandingBack = false;
  // Seats never enter the history, so going back cannot bring up someone's card.
  if (location.search) history.replaceState(null, "", poll.url);
  if (poll.asking && !poll.asking.answer) poll.stop();
  connect();
});

tabs.comeFirst();
setTimeout(waitForNews, HEAD_START_MS);
