// The host's count of viewers. It asks for itself, as no viewer may wake a player's stream.
const { byId } = Impostor.dom;

const EVERY_MS = 5000;

function recount() {
  if (!byId("viewers") || document.hidden) return;
  fetch(byId("viewers").dataset.url, { headers: { "HX-Request": "true" } })
    .then((reply) => (reply.ok && !reply.redirected ? reply.text() : Promise.reject()))
    .then((text) => { byId("viewers").textContent = text; })
    .catch(() => {}); // the next one may get through
}

setInterval(recount, EVERY_MS);
