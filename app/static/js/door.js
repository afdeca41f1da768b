// A refused form is in the history as a post, and going back to it would ask to send it again.
history.replaceState(null, "", document.currentScript.getAttribute("data-address"));
addEventListener("pageshow", (event) => event.persisted && location.reload());
