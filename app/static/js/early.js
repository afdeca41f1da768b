// Inline in a room's head: the stream's round trip runs while a slow phone is still drawing the page.
// connection.js takes the stream over, with what it has brought meanwhile.
if (window.EventSource) {
  const early = (window.earlyStream = new EventSource(document.currentScript.dataset.stream));
  early.missed = [];
  ["room", "roster", "closed"].forEach((name) =>
    early.addEventListener(name, (event) => early.missed && early.missed.push(event)));
}
