// A tap that leaves the editor waits for the edits on their way, and is dropped if one is refused.
const { on } = Impostor.dom;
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
