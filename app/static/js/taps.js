// Forms: htmx posts them, and this says so when one does not get through.
{
  const DOUBLE_TAP_MS = 400;
  const alerts = byId("alerts");
  const warn = (text) => banner(alerts, text, "alert");

  Object.assign(htmx.config, {
    timeout: 8000,
    defaultSettleDelay: 0,
    ignoreTitle: true,
    scrollIntoViewOnBoost: false,
    responseHandling: [{ code: "...", swap: true }], // a refusal is a screen too
  });

  let sent = new Map();
  const stateOf = (control) => `${control.checked} ${control.value}`;

  on("htmx:beforeRequest", (event) => {
    const form = event.target;
    const upload = form.querySelector("[type=file]");
    if (upload && upload.files[0] && upload.files[0].size > texts.dataset.maxKb * 1024) {
      event.preventDefault();
      upload.value = "";
      warn(texts.dataset.tooBig);
      return;
    }
    sent = new Map(all("input, select, textarea", form).map((control) => [control, stateOf(control)]));
  });

  on("htmx:beforeSwap", (event) => {
    const form = event.detail.requestConfig.elt;
    // A refused file would win over whatever is pasted next.
    all("[type=file]", form).forEach((upload) => { upload.value = ""; });
    if (event.detail.xhr.status !== 200) return;
    // What was accepted now follows the server again, unless it has changed since.
    sent.forEach((state, control) => state === stateOf(control) && touched.delete(control));
    if (form.closest("#menu")) byId("menu").open = false;
    emit("impostor:accepted", form);
  });

  on("htmx:afterRequest", (event) => {
    const xhr = event.detail.xhr;
    const isOurs = xhr.status === 200 || xhr.responseText.indexOf('id="alerts"') >= 0;
    if (!isOurs) warn(texts.dataset.tapLost);
  });

  on("click", (event) => {
    if (alerts.contains(event.target)) warn("");
    if (event.target.id !== "no-categories") return;
    all("[name=categories]").forEach((box) => {
      box.checked = false;
      touched.add(box);
    });
  });

  on("keydown", (event) => {
    const menu = byId("menu");
    if (event.key !== "Escape" || !menu || !menu.open) return;
    menu.open = false;
    menu.firstElementChild.focus();
  });

  on("impostor:screen", (event) => {
    if (!event.detail.newScene) return;
    table.classList.add("just-changed");
    setTimeout(() => table.classList.remove("just-changed"), DOUBLE_TAP_MS);
  });

  // A refusal that came with this very screen has to stay; older ones are stale by now.
  let alertedAt = 0;
  new MutationObserver(() => { alertedAt = Date.now(); }).observe(alerts, { childList: true });
  on("impostor:screen", (event) => {
    if (event.detail.newPhase) setTimeout(() => Date.now() - alertedAt > 3000 && warn(""));
  });
}
