// Forms and links: htmx sends them one at a time, and this says so when one does not get through.
{
  const DOUBLE_TAP_MS = 400;
  const ALERT_MS = 3000;
  const alerts = byId("alerts");
  const waiting = new Map();
  let sending = null;
  let sent = new Map();
  let alertedAt = 0;
  let steadying = null;

  htmx.config.timeout = 8000;

  const warn = (text) => {
    alertedAt = Date.now();
    banner(alerts, text, "alert");
  };
  const stateOf = (control) => `${control.checked} ${control.value}`;
  const savesOnChange = (form) => form.hasAttribute("hx-trigger");

  // The second half of a double tap must not press whatever has taken the button's place.
  const steady = () => {
    table.classList.add("just-changed");
    clearTimeout(steadying);
    steadying = setTimeout(() => table.classList.remove("just-changed"), DOUBLE_TAP_MS);
  };

  // htmx's own queue would send a repeat with the next screen's values, and stalls at a form that is gone.
  const sendNext = () => waiting.forEach((send, form) => {
    if (sending) return;
    waiting.delete(form);
    send(true);
  });

  on("htmx:confirm", (event) => {
    const form = event.target;
    const upload = form.querySelector("[type=file]");
    event.preventDefault();
    if (upload && upload.files[0] && upload.files[0].size > texts.dataset.maxKb * 1024) {
      upload.value = "";
      warn(texts.dataset.tooBig);
    } else if (form !== sending || savesOnChange(form)) {
      waiting.set(form, event.detail.issueRequest);
      sendNext();
    }
  });

  const onReply = (form, xhr, holder) => {
    if (!/ id="(room|alerts)"/.test(xhr.responseText)) return warn(texts.dataset.tapLost);
    warn("");
    // A refused file would win over whatever is pasted next.
    all("[type=file]", form).forEach((upload) => { upload.value = ""; });
    if (xhr.status === 200) {
      // What was accepted now follows the server again, unless it has changed since.
      sent.forEach((state, control) => state === stateOf(control) && touched.delete(control));
      if (holder === byId("menu")) closeMenu();
      else if (holder) holder.open = false;
    }
    swap("screen", xhr.responseText);
  };

  // By now the stream may have removed the form, and htmx would no longer know how to swap for it.
  on("htmx:beforeSwap", (event) => event.preventDefault());
  on("htmx:beforeSend", (event) => {
    const form = (sending = event.target);
    const xhr = event.detail.xhr;
    const holder = form.closest("#menu, [data-card]");
    sent = new Map(all("input, select, textarea", form).map((control) => [control, stateOf(control)]));
    if (form.closest(".dock")) steady();
    if (!savesOnChange(form)) warn("");
    xhr.addEventListener("loadend", () => {
      sending = null;
      onReply(form, xhr, holder);
      sendNext();
    });
  });

  const closeMenu = () => {
    const menu = byId("menu");
    if (!menu || !menu.open) return;
    menu.open = false;
    menu.firstElementChild.focus();
  };
  on("keydown", (event) => event.key === "Escape" && closeMenu());

  on("click", (event) => {
    if (alerts.contains(event.target)) warn("");
    if (event.target.id !== "no-categories") return;
    all("[name=categories]").forEach((box) => {
      box.checked = false;
      touched.add(box);
    });
  });

  on("impostor:screen", (event) => {
    if (event.detail.newScene) steady();
    // A refusal that came with this very screen has to stay; older ones are stale by now.
    if (event.detail.newPhase && Date.now() - alertedAt > ALERT_MS) warn("");
  });
}
