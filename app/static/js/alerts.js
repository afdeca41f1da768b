// The messages at the top of the page. Each goes when its cause does.
const { byId, on } = Impostor.dom;
const { room, version } = Impostor.page;
const { guarded } = Impostor.guard;

function banner(holder, text, role) {
  if (holder.textContent === text) return;
  guarded(() => {
    holder.textContent = "";
    if (!text) return;
    const line = holder.appendChild(document.createElement("p"));
    line.textContent = text;
    if (!role) return;
    line.className = role;
    line.setAttribute("role", role);
  });
}

const alerts = byId("alerts");
const warn = (text) => banner(alerts, text, "alert");

const READABLE_MS = 3000;
let about = null;
let timeout = null;

// It is told which form or link the alert is about, and its reply's status: 0 for none.
const watchAlert = (source, status) => {
  clearTimeout(timeout);
  about = { source, status, version: version() };
  timeout = setTimeout(() => {
    about.wasReadable = true;
    if (about.isOver) warn("");
  }, READABLE_MS);
};
const isAboutTyping = () => about.status === 413 || about.status === 422;

on("impostor:heard", () => {
  const isGone = !about.source.isConnected;
  if (!about.status) return isGone && warn(""); // the tap did count, or no longer matters
  if (about.status >= 429) about.isOver = true; // the server was in trouble, and here it is
  else about.isOver = isAboutTyping() ? isGone : version() > about.version;
  if (about.isOver && about.wasReadable) warn("");
});
on("input", (event) => isAboutTyping() && about.source.contains(event.target) && warn(""));
on("click", (event) => alerts.contains(event.target) && warn(""));
watchAlert(room(), 409); // one that came with the page

Impostor.alerts = { banner, warn, watchAlert };
