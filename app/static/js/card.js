// A card that has been confirmed closes by itself. One being read for the first time never does.
{
  const OPEN_MS = 10000;
  let timeout = null;

  const confirmedCard = () => document.querySelector("[data-card][open]:not(.unread)");
  const close = () => {
    const card = confirmedCard();
    if (card) card.open = false;
  };
  const watch = () => {
    if (confirmedCard()) {
      timeout = timeout || setTimeout(close, OPEN_MS);
    } else {
      clearTimeout(timeout);
      timeout = null;
    }
  };

  on("toggle", (event) => {
    if (!("card" in event.target.dataset)) return;
    watch();
    if (!event.target.open) return;
    const hidden = event.target.getBoundingClientRect().bottom - window.innerHeight;
    if (hidden > 0) window.scrollBy(0, hidden + 8);
  });
  on("impostor:screen", watch);
  on("visibilitychange", () => document.hidden && close());
  window.addEventListener("pagehide", close);
}
