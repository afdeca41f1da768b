// On a projector the type stays large, so tables that do not fit take turns. Stuck ones stay in view.
const { byId, one, all, on } = Impostor.dom;
const { guarded } = Impostor.guard;

const TURN_MS = 8000;
// In order of preference. A wide card has its names in two columns.
const LAYOUTS = ["large", "large wide", "", "wide"];
let page = 0;
let timer = null;

const pagesOf = (cards, slots) => (cards.length ? Math.ceil(cards.length / slots) : 1);

function pageOf(cards, slots) {
  const first = (page % pagesOf(cards, slots)) * slots;
  return cards.slice(first, first + slots);
}

// Returns how many cards then fit, which is the style sheet's doing. A phone scrolls through them all.
function layOut(tables, cards, layout) {
  tables.className = `tables ${layout}`;
  const { gridTemplateColumns, gridRowGap, overflowY } = getComputedStyle(tables);
  if (overflowY === "visible") return cards.length;
  const gap = parseFloat(gridRowGap);
  const tallest = Math.max(...cards.map((card) => card.offsetHeight));
  const columns = gridTemplateColumns.split(" ").filter(parseFloat).length;
  return columns * Math.max(1, Math.floor((tables.clientHeight + gap) / (tallest + gap)));
}

function showPage() {
  const cards = all("[data-table]");
  if (!cards.length) return;
  const tables = byId("tables");
  cards.forEach((card) => { card.hidden = false; });
  byId("pager").hidden = true;
  if (LAYOUTS.some((layout) => layOut(tables, cards, layout) >= cards.length)) return;

  byId("pager").hidden = false;
  const slots = layOut(tables, cards, "");
  const kept = cards.filter((card) => card.matches(".stuck") || one("[data-word]", card));
  const rest = cards.filter((card) => !kept.includes(card));
  // If the stuck ones alone would fill the screen they take turns too, and leave one slot for the rest.
  const keptSlots = Math.min(kept.length, rest.length && slots > 1 ? slots - 1 : slots);
  const restSlots = Math.max(1, slots - keptSlots);
  const pages = Math.max(pagesOf(kept, keptSlots), pagesOf(rest, restSlots));
  page = (page + pages) % pages;
  const shown = [...pageOf(kept, keptSlots), ...pageOf(rest, restSlots)];
  cards.forEach((card) => { card.hidden = !(shown.includes(card) || one("details[open]", card)); });
  byId("page-number").textContent = `${page + 1}/${pages}`;
}

const isHeld = () => one("#page-hold[aria-pressed=true], #tables details[open]");

function turn(by) {
  page += by;
  guarded(showPage);
  clearTimeout(timer);
  timer = setTimeout(() => turn(isHeld() ? 0 : 1), TURN_MS);
}

on("click", ({ target }) => {
  if (target.id === "page-back") turn(-1);
  if (target.id === "page-on") turn(1);
  if (target.id === "page-hold") target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
});
window.addEventListener("resize", showPage);

// Each of the leader's taps loads the board again, and a page that is held must stay.
window.addEventListener("pagehide", () => {
  sessionStorage.setItem(location.pathname, one("#page-hold[aria-pressed=true]") ? page : "");
});
const held = sessionStorage.getItem(location.pathname);
if (held && byId("page-hold")) {
  page = Number(held);
  byId("page-hold").setAttribute("aria-pressed", true);
}
showPage();
turn(0);

Impostor.paging = { showPage };
