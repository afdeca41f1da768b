// The answers are turned over on a page that saw them arrive, and not again after a reload.
// css/clues/answers.css turns them, for as long as the page has data-turning.
const { all, on } = Impostor.dom;
const { play } = Impostor.cues;

const page = document.documentElement;

// Before the screen is shown, or it would give them away for a frame.
on("impostor:before-screen", ({ detail: { fresh, newPhase } }) => {
  if (newPhase) page.toggleAttribute("data-turning", fresh.dataset.phase === "discussion");
});
on("animationstart", (event) => event.animationName === "turn-over" && play("ballot"));
on("animationend", (event) => {
  if (event.target === all(".board .reply").pop()) page.removeAttribute("data-turning");
});
