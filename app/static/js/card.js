// A card that has been confirmed closes by itself. One being read for the first time never does.
// On a shared phone, a card or a choice that has been put away stays away, whether or not the server answers.
const { one, all, on, emit } = Impostor.dom;
const { room } = Impostor.page;
const { guarded } = Impostor.guard;
const { closeDetails } = Impostor.sheets;

const OPEN_MS = 10000;
let timeout = null;
let watched = null;
let isPutAway = false;
let isTurnOver = false;

const confirmedCard = () => one("[data-card]:not(.unread)");
const isPrivate = () => room().dataset.seat;
const owesAnAnswer = () => Boolean(one(".stage form"));
const clearAnswers = () => all(".stage form").forEach((form) => form.reset());
const closeCard = () => all("[data-card]").forEach(closeDetails);

const putAway = () => {
  isPutAway = true;
  closeCard();
  all(".suspects :checked").forEach((suspect) => { suspect.checked = false; });
};
const handBack = () => {
  putAway();
  clearAnswers();
  emit("impostor:hand-back");
};
// Whoever still has a clue, a ballot or a guess on their screen has not finished.
const afterReading = () => {
  const isDone = isTurnOver || (confirmedCard() && !owesAnAnswer());
  if (isPrivate() && isDone && !isPutAway) handBack();
};

const watch = () => {
  const card = confirmedCard();
  // Unopened, it must not lie there for the next person either.
  const state = card && (card.open ? "open" : isPrivate() && "offered");
  if (state === watched) return;
  watched = state;
  clearTimeout(timeout);
  if (state) timeout = setTimeout(stopReading, OPEN_MS);
};
const stopReading = () => {
  if (!confirmedCard()) return;
  closeCard();
  afterReading();
};

on("toggle", (event) => {
  const card = event.target;
  if (!("card" in card.dataset)) return;
  watch();
  if (!card.open) return afterReading();
  const hidden = card.getBoundingClientRect().bottom + one("#room > .dock").offsetHeight - window.innerHeight;
  if (hidden > 0) guarded(() => window.scrollBy(0, hidden + 8));
});
on("click", (event) => isPutAway && event.target.closest("[data-card] > summary") && event.preventDefault());

on("click", (event) => event.target.id === "hand-back" && clearAnswers());
// Whoever is adding words keeps the phone until they hand it back.
on("impostor:tap", () => isPrivate() && !one("#my-words") && putAway());
on("impostor:reply", (event) => {
  if (!isPutAway) return;
  const staysToTryAgain = event.detail ? event.detail >= 400 && event.detail < 500 : owesAnAnswer();
  if (isTurnOver || !staysToTryAgain) handBack();
  else if (event.detail) isPutAway = false;
});
// A seat's next scene is not shown, as whoever holds the phone now may be someone else.
on("impostor:before-screen", (event) => {
  const { fresh, newScene, newSeat } = event.detail;
  if (!isPrivate() || !newScene || newSeat) return;
  event.preventDefault();
  isTurnOver = true;
  // Someone looking at a card that is still good may finish first.
  const card = one("[data-card]", fresh);
  if (!card || !one(`[id="${card.id}"][open]`)) handBack();
});
on("impostor:screen", (event) => {
  if (event.detail.newSeat) isPutAway = isTurnOver = false;
  watch();
});
on("visibilitychange", () => {
  if (!document.hidden) return;
  // Whoever unlocks a shared phone may not be who locked it.
  if (isPrivate() && one(".unread[open], .suspects :checked, #my-words")) handBack();
  stopReading();
});
window.addEventListener("pagehide", stopReading);
watch();
