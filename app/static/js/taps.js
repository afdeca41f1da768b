// Forms and links: htmx sends them one at a time, and this says so when one does not get through.
let sending = null; // the one that is on its way
const waiting = new Map(); // those that are next
{
  htmx.config.timeout = 8000;

  const stateOf = (control) => `${control.checked} ${control.value}`;
  const isOption = (form) => form.closest("#options"); // its last choice wins, however quickly made

  // htmx's own queue would send a repeat with the next screen's values, and stalls at a form that is gone.
  const sendNext = () => waiting.forEach((send, form) => {
    if (sending) return;
    waiting.delete(form);
    send(true);
  });

  on("htmx:confirm", (event) => {
    const form = event.target;
    event.preventDefault();
    emit("impostor:tap", form);
    if (form === sending && !isOption(form)) return;
    waiting.set(form, event.detail.issueRequest);
    sendNext();
  });

  // A last call is for whoever this page shows as awaited, whose clue may be on its way.
  on("htmx:configRequest", (event) => {
    const writer = one('[data-phase="clues"] #roster .awaited');
    if (writer && event.target === formOf("continue")) event.detail.parameters.awaited = writer.dataset.player;
  });

  // By now the stream may have removed the form, and htmx would no longer know how to swap for it.
  on("htmx:beforeSwap", (event) => event.preventDefault());
  on("htmx:beforeSend", (event) => {
    const form = (sending = event.target);
    const xhr = event.detail.xhr;
    const holders = isOption(form) ? [] : all("details").filter((details) => details.contains(form));
    const hadFocus = hasFocus(form); // the stream may remove the form before the reply is in
    const sent = new Map(all("input, select, textarea", form).map((control) => [control, stateOf(control)]));

    const show = () => {
      warn("");
      // A refused file would win over whatever is pasted next.
      all("[type=file]", form).forEach((file) => sent.get(file) === stateOf(file) && touched.delete(Object.assign(file, { value: "" })));
      if (xhr.status === 200) {
        // What was accepted now follows the server again, unless it has changed since.
        sent.forEach((state, control) => state === stateOf(control) && touched.delete(control));
        // After a card the focus goes to the new headline, as the morph sees to.
        holders.forEach((holder) => ("card" in holder.dataset ? (holder.open = false) : closeDetails(holder, hadFocus)));
      }
      watchAlert(form, 200); // so that this screen is not taken for news about the last alert
      swap("screen", xhr.responseText);
    };

    if (form.id !== "settings") warn("");
    xhr.addEventListener("loadend", () => {
      const status = / id="(room|alerts)"/.test(xhr.responseText) ? xhr.status : 0;
      if (status) guarded(show);
      else if (form.isConnected) warn(texts.dataset.tapLost);
      watchAlert(form, status);
      emit("impostor:reply", status);
      // A game must not start without the choice that was made before it.
      if (status !== 200 && isOption(form)) waiting.forEach((_, next) => isOption(next) || waiting.delete(next));
      sending = null;
      sendNext();
    });
  });

  // What is in the field when the time runs out is the guess.
  on("impostor:second", (event) => {
    const form = formOf("guess");
    if (!event.detail && form && form.elements.word.value.trim()) htmx.trigger(form, "submit");
  });
}
