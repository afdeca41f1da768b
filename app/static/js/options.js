// The host's set-up. What is typed is sent before it is played, and a refusal stays by its field.
const { all, one, on, byId, guarded, touched, waiting, closeDetails } = document.currentScript.lent;

const NEEDS_SETUP = "#save-setup, #columns, [action$=start], [data-phase=result] [action$=next]";
const controls = (form) => all("input, textarea, .refusal", form);
const forget = (nodes) => nodes.forEach((node) => touched.delete(node));
const refusal = (form) => one(".refusal:not(:empty)", form);
const open = (sheet) => guarded(() => {
  sheet.open = byId("options").open = true;
  const news = refusal(sheet) || one("#as-read", sheet);
  if (news) news.scrollIntoView({ block: refusal(sheet) ? "center" : "start" });
});

const sendUnsent = (form) => {
  if (!form || !controls(form).some((node) => touched.has(node))) return;
  const box = form.elements.text;
  if (!box || box.value.trim() || form.elements.file.value) return htmx.trigger(form, "submit");
  forget(controls(form));
  box.value = box.defaultValue;
};

on("impostor:tap", (event) => event.detail.matches(NEEDS_SETUP) && ["words", "settings"].map(byId).forEach(sendUnsent));
on("toggle", (event) => {
  const sheet = event.target;
  if (sheet.matches(".tile:not([open])") && !refusal(sheet)) sendUnsent(sheet.closest("form") || one("#words", sheet));
});

let sent = null; // the one of ours that is on its way
on("htmx:configRequest", (event) => {
  sent = event.target.closest("#options form");
  if (!sent) return;
  forget(all(".refusal", sent));
  if (sent.id === "settings") event.detail.parameters.partly = 1;
  // A preset overrules what was refused, and a list stands in for categories that were cleared.
  else if (sent.elements.preset || !one("[name=categories]:checked")) forget(controls(byId("settings")));
});

on("impostor:reply", (event) => {
  if (!sent || !sent.isConnected) return;
  const held = event.detail === 200 ? [] : Array.from(waiting.keys()).filter((next) => next.matches(NEEDS_SETUP));
  held.forEach((next) => waiting.delete(next));
  all(".refusal:not(:empty)", sent).forEach((node) => touched.add(node));
  if (refusal(sent)) return (held.length || sent.id === "words") && open(refusal(sent).closest(".tile"));
  if (event.detail !== 200 || waiting.size) return;
  if (sent.id === "save-setup") guarded(() => byId("saved").scrollIntoView({ block: "center" }));
  if (sent.id === "words" && (byId("sheet-list").open || one("[data-list-note]"))) open(byId("sheet-list"));
});

on("input", (event) => event.target.form === byId("words") && all("#words .refusal").forEach((node) => { node.textContent = ""; }));
on("click", (event) => {
  const button = event.target;
  if (button.matches(".shut")) {
    event.preventDefault();
    closeDetails(button.parentNode);
  } else if (button.id === "no-categories") {
    all("[name=categories]").forEach((box) => touched.add(Object.assign(box, { checked: false })));
  } else if (button.matches("#settings .picks button")) {
    touched.add(Object.assign(button.parentNode.nextSibling, { value: button.value }));
    sendUnsent(button.form);
  }
});
