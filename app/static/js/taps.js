// htmx sends forms and links. This file tidies up after one that was accepted, and says when one did
// not get through. It emits impostor:tap as one leaves, and impostor:reply with its status: 0 if lost.
const { all, one, on, emit } = Impostor.dom;
const { texts, formOf } = Impostor.page;
const { closeDetails, hasFocus } = Impostor.sheets;
const { touched, statusOf } = Impostor.screen;
const { warn, watchAlert } = Impostor.alerts;

const taps = new Map(); // those on their way, by their request
const stateOf = (control) => `${control.checked} ${control.value}`;

on("htmx:beforeSend", ({ target: source, detail: { xhr } }) => {
  if (!source.closest("#room")) return;
  // The stream may remove the form before the reply is in, so its surroundings are noted now.
  taps.set(xhr, {
    source,
    holders: source.closest("#options") ? [] : all("details").filter((details) => details.contains(source)),
    hadFocus: hasFocus(source),
    sent: new Map(all("input, select, textarea", source).map((control) => [control, stateOf(control)])),
  });
  if (source.id !== "settings") warn("");
  // The next word may be begun before the reply has emptied the field, and must not join this one.
  if (source === formOf("add-word") && hasFocus(source.elements.word)) source.elements.word.select();
  emit("impostor:tap");

  // htmx's own events do not reach the page from a form that has left it.
  xhr.addEventListener("loadend", () => {
    const status = statusOf(xhr);
    taps.delete(xhr);
    if (!status && source.isConnected) warn(texts.tapLost);
    watchAlert(source, status);
    emit("impostor:reply", status);
  });
});

on("htmx:beforeSwap", ({ detail: { xhr } }) => {
  if (!taps.has(xhr) || !statusOf(xhr)) return;
  const { source, holders, hadFocus, sent } = taps.get(xhr);
  const unchanged = Array.from(sent.keys()).filter((control) => sent.get(control) === stateOf(control));
  watchAlert(source, 200); // so that this screen is not taken for news about the last alert
  // A refused file would win over whatever is pasted next.
  unchanged.filter((control) => control.type === "file").forEach((file) => {
    file.value = "";
    touched.delete(file);
  });
  if (xhr.status !== 200) return;
  unchanged.forEach((control) => touched.delete(control));
  // After a card the focus goes to the new headline, as screen.js sees to.
  holders.forEach((holder) => ("card" in holder.dataset ? (holder.open = false) : closeDetails(holder, hadFocus)));
});

// A last call is for whoever this page shows as awaited, whose clue may be on its way.
on("htmx:configRequest", (event) => {
  const writer = one('[data-phase="clues"] #roster .awaited');
  if (writer && event.target === formOf("continue")) event.detail.parameters.awaited = writer.dataset.player;
});

// What is in the field when the time runs out is the guess.
on("impostor:second", (event) => {
  const form = formOf("guess");
  if (!event.detail && form && form.elements.word.value.trim()) htmx.trigger(form, "submit");
});

Impostor.taps = { isSending: () => taps.size > 0 };
