// A lobby is drawn without the style of a round, which is fetched at the first sign of one.
{
  const sheet = one("link[data-href]");
  const fetchStyle = () => {
    if (sheet && !sheet.href) sheet.href = sheet.dataset.href;
  };
  on("click", fetchStyle);
  on("impostor:screen", () => room().dataset.phase === "lobby" || fetchStyle());
}
