// What not every page needs is fetched at the first sign that this one does, and again if that fails.
{
  const scripts = new Map();
  // From the node's `data-script`. `then` is called once it has run.
  const fetchScript = (node, then) => {
    const url = node.dataset.script;
    if (scripts.has(url)) return scripts.get(url) && then();
    scripts.set(url, false);
    const script = document.head.appendChild(document.createElement("script"));
    script.lent = { all, one, on, byId, room, texts, guarded, touched, waiting, closeDetails, warn, curtain, sound, fetchScript };
    script.onload = () => scripts.set(url, true) && then();
    script.onerror = () => scripts.delete(url);
    script.src = url;
  };
  const fetchStyle = (sheet) => {
    if (sheet.href) return;
    sheet.href = sheet.dataset.href;
    sheet.onerror = () => sheet.removeAttribute("href");
  };
  const [round, options] = all("link[data-script]");

  const fetchRound = () => {
    fetchStyle(round);
    fetchScript(round, () => {});
  };
  const inRound = () => room().dataset.phase === "lobby" || fetchRound();
  on("click", fetchRound);
  on("impostor:screen", inRound);
  inRound();

  // The host's sheets stay hidden until their style has come, and it waits for their script.
  ["scroll", "touchstart", "click", "toggle"].forEach((name) =>
    on(name, () => byId("options") && fetchScript(options, () => fetchStyle(options))));
}
