// The host's set-up. What is typed is sent before it is played, and a refusal stays by its field.
// htmx sends these forms and the start in turn: see hx-sync on #options and in room/forms.html.
const { byId, one, all, on } = Impostor.dom;
const { guarded } = Impostor.guard;
const { closeDetails } = Impostor.sheets;
const { touched, statusOf } = Impostor.screen;
const { warn } = Impostor.alerts;

const NEEDS_SETUP = "#save-setup, [action$=preset], [action$=start], [data-phase=result] [action$=next]";
const controls = (form) => all("input, textarea, .refusal", form);
const forget = (nodes) => nodes.forEach((node) => touched.delete(node));
const refusal = (form) => one(".refusal:not(:empty)", form);
const isUnsent = (form) => form && controls(form).some((node) => touched.has(node));

const waiting = new Set(); // forms that need the set-up, from their tap until their turn
let sent = null; // the one of ours that is on its way
let isEdited = false; // the list, since it was last sent
const tapped = { words: new Map(), settings: new Map() }; // by form; htmx forgets a button once the focus has left it

const open = (sheet) => guarded(() => {
  all(".tile").forEach((each) => { each.open = each === sheet; });
  byId("options").open = true;
  const news = refusal(sheet) || one("#as-read", sheet);
  if (news) news.scrollIntoView({ block: refusal(sheet) ? "center" : "start" });
});

const download = () => Object.assign(document.createElement("a"), { href: byId("download").dataset.url, download: "" }).click();

const sendUnsent = (form) => {
  if (!isUnsent(form)) return;
  const box = form.elements.text;
  if (box && !box.value.trim() && !form.elements.file.value) {
    forget(controls(form));
    box.value = box.defaultValue;
  } else if (!box || isEdited || sent !== form) htmx.trigger(form, "submit");
};

on("submit", (event) => {
  if (!event.target.matches(NEEDS_SETUP)) return;
  waiting.add(event.target);
  const overrules = (form) => event.target.elements.preset && refusal(form);
  all("#words").concat(all("#settings")).forEach((form) => overrules(form) || sendUnsent(form));
});
on("impostor:screen", (event) => event.detail.newScene && waiting.clear());
on("toggle", (event) => {
  const sheet = event.target;
  if (sheet.matches("#sheet-words[open]")) one(".sheet", sheet).scrollTop = 0; // the chosen ones are first
  if (sheet.matches(".tile:not([open])") && !refusal(sheet)) sendUnsent(sheet.closest("form") || one("form", sheet));
});
window.addEventListener("beforeunload", (event) => isUnsent(byId("words")) && event.preventDefault());

on("htmx:configRequest", (event) => {
  if (event.target.matches(NEEDS_SETUP) && !waiting.delete(event.target)) return event.preventDefault();
  if (!event.target.matches("#options form, [action$=preset]")) return;
  sent = event.target;
  forget(all(".refusal", sent));
  if (sent.id === "words") isEdited = false;
  if (sent.id === "settings") {
    event.detail.parameters.partly = 1;
    // Where a tap gives a button no focus, htmx would send the last card again with every change.
    ["game", "only", "part"].forEach((name) => delete event.detail.parameters[name]);
    if (tapped.settings.size) forget(all("[type=checkbox], [type=radio]", sent));
  }
  if (sent.id in tapped) {
    tapped[sent.id].forEach((value, name) => { event.detail.parameters[name] = value; });
    tapped[sent.id].clear();
  }
  // A preset overrules what was refused, and a list stands in for categories that were cleared.
  if (sent.elements.preset || (sent.id === "words" && !one("[name=categories]:checked"))) forget(controls(byId("settings")));
});

on("htmx:afterRequest", (event) => {
  const form = event.target;
  if (form !== sent) return;
  sent = null;
  const isList = form.id === "words";
  if (statusOf(event.detail.xhr) !== 200) {
    // A game must not start without the choice that was made before it.
    const wasAwaited = waiting.size > 0;
    waiting.clear();
    all(".refusal:not(:empty)", form).forEach((node) => touched.add(node));
    if (isList) open(byId("sheet-list"));
    else if (wasAwaited && refusal(form)) open(refusal(form).closest(".tile"));
  } else if (event.detail.requestConfig.parameters.download) {
    download();
  } else if (!waiting.size) {
    if (isList && (byId("sheet-list").open || (one("[data-list-note]") && !one(".tile[open]")))) open(byId("sheet-list"));
  }
});

on("input", (event) => {
  const control = event.target;
  if (!control.closest("#words")) return;
  const isTooBig = control.files && control.files[0] && control.files[0].size > control.dataset.maxKb * 1024;
  const why = one("#words .refusal");
  isEdited = true;
  why.textContent = isTooBig ? control.dataset.tooBig : "";
  if (!isTooBig) return;
  touched.add(why);
  touched.delete(Object.assign(control, { value: "" }));
  warn(why.textContent);
});

on("click", (event) => {
  const button = event.target.closest("button, .shut") || event.target;
  if (button.matches(".shut")) {
    event.preventDefault();
    closeDetails(button.parentNode);
  } else if (button.matches("#as-read button, #download")) {
    tapped.words.set(button.name, button.value);
  } else if (button.matches("[name=game], [name=only], [name=part]")) {
    tapped.settings.set(button.name, button.value);
    closeDetails(button.closest(".tile"));
  } else if (button.id === "to-own-list") {
    event.preventDefault();
    open(byId("sheet-list"));
    one("#sheet-list > summary").focus({ preventScroll: true });
  } else if (button.matches("#settings .picks button")) {
    touched.add(Object.assign(button.parentNode.nextElementSibling, { value: button.value }));
    sendUnsent(button.form);
  }
});
// Or the focus would go on behind the sheet.
on("keyup", (event) => event.key === "Tab" && all(".tile[open]").forEach((sheet) => sheet.contains(event.target) || closeDetails(sheet)));
