// Menus, questions and a face's sheet: every <details> but the card.
const { byId, one, all, on } = Impostor.dom;
const { room } = Impostor.page;
const { guarded } = Impostor.guard;

const openSheets = (root) => all("details[open]:not([data-card])", root);

const hasFocus = (node) => node.contains(document.activeElement);

function closeDetails(details, hadFocus) {
  if (!details.open) return;
  const takesFocus = hadFocus === true || hasFocus(details);
  guarded(() => { details.open = false; });
  if (takesFocus) one("summary", details).focus({ preventScroll: true });
}

const closeSheets = (root) => openSheets(root).forEach(closeDetails);

// Or a menu would open again with its question already asked.
on("toggle", (event) => event.target.open || closeSheets(event.target));
on("keydown", (event) => event.key === "Escape" && openSheets(room()).slice(-1).forEach(closeDetails));

// Back closes what is open. The first sheet adds one entry to the history, which is passed over when
// there is nothing to close. A seat's own screen must leave no entry.
on("toggle", () => {
  if (history.state === "sheet" || room().dataset.seat || !openSheets(room()).length) return;
  history.replaceState("room", "");
  history.pushState("sheet", "");
});
window.addEventListener("popstate", (event) => {
  if (event.state === "room") openSheets(room()).length ? closeSheets(room()) : history.back();
});

// A face in the roster is a link, which without JavaScript loads the page with its sheet open.
let face = null;
on("click", (event) => {
  if (!event.target.matches("#roster a")) return;
  event.preventDefault();
  face = event.target;
  const sheet = byId(face.search.split("=")[1]) || byId("person-else");
  if (!sheet) return;
  guarded(() => { sheet.open = true; });
  one("summary", sheet).focus({ preventScroll: true });
});
on("toggle", (event) => {
  if (face && event.target.matches(".person:not([open])")) face.focus({ preventScroll: true });
});

// What has just opened must not lie under the dock.
on("toggle", (event) => {
  const opened = event.target;
  if (!opened.open || !opened.matches("#guest, .sheet .question, .fold, .languages")) return;
  guarded(() => opened.scrollIntoView({ block: "nearest" }));
});
on("change", (event) => {
  const whoTied = event.target.value === "tie" && one(".tied");
  if (whoTied) guarded(() => whoTied.scrollIntoView());
});

Impostor.sheets = { hasFocus, closeDetails, closeSheets };
