// What not every page needs is fetched at the first sign that this one does.
{
  const deferred = (name) => one(`[data-href*=${name}]:not([href])`);
  const fetchStyle = (sheet) => {
    if (!sheet) return;
    sheet.href = sheet.dataset.href;
    sheet.onerror = () => sheet.removeAttribute("href");
  };
  on("click", () => fetchStyle(deferred("round")));
  on("impostor:screen", () => room().dataset.phase === "lobby" || fetchStyle(deferred("round")));

  // The host's sheets stay hidden until their style has come, and it waits for their script.
  let script = null;
  let hasRun = false;
  const fetchOptions = () => {
    const sheet = byId("options") && deferred("options");
    if (hasRun) fetchStyle(sheet);
    if (script || !sheet) return;
    script = document.head.appendChild(document.createElement("script"));
    script.onload = () => {
      hasRun = true;
      fetchOptions();
    };
    script.onerror = () => { script = null; };
    script.lent = { all, one, on, byId, guarded, touched, waiting, closeDetails };
    script.src = sheet.dataset.script;
  };
  ["scroll", "touchstart", "click", "toggle"].forEach((name) => on(name, fetchOptions));
}
