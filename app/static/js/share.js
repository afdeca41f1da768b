// Shares a link. On plain HTTP, as at most parties, there is no share sheet and no clipboard API.
const { one, on } = Impostor.dom;
const { texts } = Impostor.page;
const { say } = Impostor.announcer;

on("click", (event) => {
  const button = event.target;
  if (!button.dataset.share) return;
  const link = one(".link > *", button.closest(".ticket, .saved"));
  if (navigator.share) {
    navigator.share({ text: button.dataset.share, url: link.textContent }).catch(() => {});
    return;
  }
  // Left selected, so that it can be copied by hand where this fails.
  window.getSelection().selectAllChildren(link);
  if (!document.execCommand("copy")) return;
  const label = button.textContent;
  if (label === texts.copied) return;
  say((button.textContent = texts.copied));
  setTimeout(() => { button.textContent = label; }, 2000);
});
