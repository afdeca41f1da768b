// The host's set-up. What is typed is sent before it is played, and a refusal stays by its field.
const NEEDS_SETUP = "#save-setup, #columns, .presets form, [action$=start], [data-phase=result] [action$=next]";
const controls = (form) => all("input, textarea, .refusal", form);
const forget = (nodes) => nodes.forEach((node) => touched.delete(node));
const refusal = (form) => one(".refusal:not(:empty)", form);
const isUnsent = (form) => form && controls(form).some((node) => touched.has(node));

let sent = null; // the one of ours that is on its way
let isEdited = false; // the list, since it was last sent
let roles = ""; // last tapped; htmx forgets a button once the focus has left it

const open = (sheet) => guarded(() => {
  all(".tile").forEach((each) => { each.open = each === sheet; });
  byId("options").open = true;
  const news = refusal(sheet) || one("#as-read", sheet);
  if (news) news.scrollIntoView({ block: refusal(sheet) ? "center" : "start" });
});

const sendUnsent = (form) => {
  if (!isUnsent(form)) return;
  const box = form.elements.text;
  if (box && !box.value.trim() && !form.elements.file.value) {
    forget(controls(form));
    box.value = box.defaultValue;
  } else if (!box || isEdited || sent !== form) htmx.trigger(form, "submit");
};

on("impostor:tap", (event) => {
  if (!event.detail.matches(NEEDS_SETUP)) return;
  const overrules = (form) => event.detail.elements.preset && refusal(form);
  all("#words").concat(all("#settings")).forEach((form) => overrules(form) || sendUnsent(form));
});
on("toggle", (event) => {
  const sheet = event.target;
  if (sheet.matches(".tile:not([open])") && !refusal(sheet)) sendUnsent(sheet.closest("form") || one("#words", sheet));
});
window.addEventListener("beforeunload", (event) => isUnsent(byId("words")) && event.preventDefault());

on("htmx:configRequest", (event) => {
  sent = event.target.closest("#options form");
  if (!sent) return;
  forget(all(".refusal", sent));
  if (sent.id === "words") isEdited = false;
  if (sent.id === "columns") event.detail.parameters.columns = roles;
  if (sent.id === "settings") event.detail.parameters.partly = 1;
  // A preset overrules what was refused, and a list stands in for categories that were cleared.
  else if (sent.elements.preset || !one("[name=categories]:checked")) forget(controls(byId("settings")));
});

on("impostor:reply", (event) => {
  const form = sent;
  sent = null;
  if (!form || !form.isConnected) return;
  const isList = form.id === "words";
  if (event.detail !== 200) {
    const held = Array.from(waiting.keys()).filter((next) => next.matches(NEEDS_SETUP));
    held.forEach((next) => waiting.delete(next));
    all(".refusal:not(:empty)", form).forEach((node) => touched.add(node));
    if (isList) open(byId("sheet-list"));
    else if (held.length && refusal(form)) open(refusal(form).closest(".tile"));
  } else if (!waiting.size) {
    if (form.id === "save-setup") guarded(() => byId("saved").scrollIntoView({ block: "center" }));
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
  const button = event.target;
  if (button.matches(".shut")) {
    event.preventDefault();
    closeDetails(button.parentNode);
  } else if (button.name === "columns") {
    roles = button.value;
  } else if (button.id === "no-categories") {
    all("[name=categories]").forEach((box) => touched.add(Object.assign(box, { checked: false })));
  } else if (button.matches("#settings .picks button")) {
    touched.add(Object.assign(button.parentNode.nextSibling, { value: button.value }));
    sendUnsent(button.form);
  }
});
// Or the focus would go on behind the sheet.
on("keyup", (event) => event.key === "Tab" && all(".tile[open]").forEach((sheet) => sheet.contains(event.target) || closeDetails(sheet)));
