// The verdict as a show: votes land one by one, the accused steps forward, a beat, the stamp, and
// only then the rest of the screen. It is timed from when the vote closed, so that all pages are in
// step, and only a page that saw the vote open plays it. css/verdict.css draws each act.
const { byId, one, all, on, emit } = Impostor.dom;
const { texts, room } = Impostor.page;
const { guarded } = Impostor.guard;
const { isBehind } = Impostor.screen;
const { play, playPhase } = Impostor.cues;

const VOTES_MS = 2000;
const ACTS = [["votes", 0], ["accused", 2200], ["stamp", 3100]];
const END_MS = 4000;
const READING_MS = 2000;
const SECOND_TAP_MS = 600; // the last voter's is no wish to skip
const page = document.documentElement;
const announcer = byId("announcer");
let phase = room().dataset.phase;
let title = document.title;
let show = null;
let reading = null; // the timer of the moment after it

// In the order of the voters' own looks, which says nothing of whom they chose.
const lookOf = (face) => Number(face.className.match(/\d+/)[0]);
const ballots = () => all(".voters .look").sort((a, b) => lookOf(a) - lookOf(b));

const draw = () => {
  const at = performance.now() - show.start;
  if (at >= END_MS) return end();
  const [act] = ACTS.filter(([name, from]) => from <= at && !(name === "accused" && one(".nobody"))).pop();
  const faces = ballots();
  const landed = Math.min(faces.length, Math.floor(at / VOTES_MS * faces.length));
  faces.slice(0, landed).forEach((face) => face.classList.add("landed"));
  if (landed > show.landed) play("ballot");
  show.landed = landed;
  if (page.dataset.show === act) return;
  page.dataset.show = act;
  play(act);
};

const end = () => {
  const held = show;
  show = null;
  clearInterval(held.timer);
  guarded(() => {
    delete page.dataset.show;
    all(".piles li").forEach((pile) => { pile.style.order = ""; });
  });
  announcer.textContent = held.news;
  document.title = title = held.title;
  if (document.activeElement === document.body) one("h1").focus({ preventScroll: true });
  playPhase();
  holdForReading();
};

// A host who skips it and goes on must not cut it short for the others.
on("impostor:before-screen", (event) => {
  if ((show || reading) && !("age" in event.detail.fresh.dataset)) event.preventDefault();
});
const holdForReading = () => {
  clearTimeout(reading);
  reading = setTimeout(letGo, READING_MS);
};
const letGo = () => {
  clearTimeout(reading);
  delete page.dataset.skipped;
  if (reading && isBehind()) emit("impostor:out-of-date");
  reading = null;
};

const begin = () => {
  const now = performance.now();
  clearTimeout(reading);
  const late = Number(room().dataset.age) + (one(".piles") ? 0 : ACTS[1][1]);
  show = { start: now - late, shownAt: now, landed: 0, news: "", timer: setInterval(draw, 50) };
};

// What the other scripts have just made of the new screen would give it away.
const holdBack = () => {
  show.news = announcer.textContent || show.news;
  show.title = document.title;
  announcer.textContent = "";
  document.title = title;
  // The piles come sorted by size.
  all(".piles li").forEach((pile) => { pile.style.order = lookOf(one(".look", pile)); });
  room().dataset.skip = texts.skip;
};

on("impostor:screen", (event) => {
  const hasVerdict = one(".accused") && !one("[action$=give-up]");
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (phase === "vote" && hasVerdict && !isCalm && !show && room().dataset.age < END_MS) begin();
  phase = room().dataset.phase;
  if (!show) {
    title = document.title;
    if (event.detail.newPhase && phase === "result" && hasVerdict) holdForReading();
    return event.detail.newPhase && playPhase();
  }
  holdBack();
  return hasVerdict ? draw() : end();
});

const skip = () => {
  if (!show || performance.now() - show.shownAt < SECOND_TAP_MS) return;
  page.dataset.skipped = "";
  end();
};
on("click", skip);
on("keydown", skip);
on("submit", letGo); // the answer to one's own tap is never held back
