// A refused form is in the history as a post, and going back to it would ask to send it again.
const address = document.currentScript.dataset.address;
if (address) {
  history.replaceState(null, "", address);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
