// The leader's board: its updates, its clocks and its questions.
const { byId, all, on } = Impostor.dom;
const { beforeChange, keepGuard } = Impostor.guard;
const { keepAsking } = Impostor.groupPoll;
const { showPage } = Impostor.paging;

const group = () => byId("group");
const { url } = group().dataset;
const word = new URLSearchParams(location.search).get("word");
let guardChanges = null;

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(node, fresh) {
    keepGuard(node, fresh);
    return !(fresh.dataset && "same" in fresh.dataset);
  },
  // A question is about one moment, which is in its id. It stays open for as long as that lasts.
  beforeAttributeUpdated: (name) => name !== "open",
});

function drawClocks() {
  all("[data-left]").forEach((clock) => {
    clock.dataset.until = Date.now() + Number(clock.dataset.left);
    delete clock.dataset.left;
  });
  all("[data-until]").forEach((clock) => {
    const seconds = Math.ceil(Math.max(0, clock.dataset.until - Date.now()) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}`;
  });
}

const asking = keepAsking(() => (group().matches(".gathering") ? 1000 : 3000), () => htmx.trigger("#poll", "poll"));
on("htmx:afterRequest", (event) => asking.answered(event.detail.xhr.status));

on("htmx:configRequest", ({ detail: { parameters } }) => {
  parameters.seen = group().dataset.seen;
  if (word) parameters.word = word;
});

on("htmx:beforeOnLoad", (event) => {
  const { status, responseText } = event.detail.xhr;
  // The group has ended, or this device leads it no more.
  if (status === 404 || (status === 200 && !responseText.includes(" data-board"))) {
    event.preventDefault();
    location.replace(url);
  } else if (status === 200) guardChanges = beforeChange();
});

on("htmx:afterSettle", () => {
  drawClocks();
  showPage();
  guardChanges();
});

const closeQuestions = (isKept) => all("details[open]").forEach((details) => { details.open = isKept(details); });
on("click", (event) => closeQuestions((details) => details.contains(event.target)));
on("keydown", (event) => event.key === "Escape" && closeQuestions(() => false));

setInterval(drawClocks, 250);

// The history must hold neither a refused post, which a reload would send again, nor a word on show.
if (location.pathname !== url || word) history.replaceState(null, "", url);
on("click", (event) => {
  if (!event.target.closest("[id^=hide-]")) return;
  event.preventDefault(); // its address is now this page's, and would only scroll
  location.reload();
});
window.addEventListener("pageshow", (event) => event.persisted && word && location.reload());
