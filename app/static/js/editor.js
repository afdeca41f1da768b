// A tap that leaves the editor waits for the edits on their way, and is dropped if one is refused.
const { byId, on } = Impostor.dom;
const { isSending } = Impostor.taps;

let exit = null;

on("click", (event) => {
  const control = event.target.closest("a:not([target]), form button");
  if (!control || control.closest("#editing") || !isSending()) return;
  event.preventDefault();
  exit = control;
});
on("impostor:reply", (event) => {
  if (event.detail !== 200) exit = null;
  if (!exit || isSending()) return;
  exit.click();
  exit = null;
});
// A title is sent when its field is left, which Back does not do.
window.addEventListener("beforeunload", (event) => {
  const title = byId("title-text");
  if (title.value.trim() && title.value !== title.defaultValue) event.preventDefault();
});

// An edit that waited behind an outdated one has not seen the other owner's change either, so it goes
// with the same version. htmx sends it between the first of these events and the last.
let outdated = null;

on("htmx:afterRequest", ({ detail }) => {
  outdated = detail.xhr.status === 409 ? detail.requestConfig.parameters.version : null;
});
on("htmx:configRequest", ({ detail }) => {
  if (outdated) detail.parameters.version = outdated;
});
on("impostor:reply", () => { outdated = null; });
