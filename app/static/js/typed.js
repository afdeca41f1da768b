// What had been typed or ticked is carried over when the page loads again: what is part of a round
// whatever the cause, and every field on a change of language or a link that asks for it.
const OF_A_ROUND = ".stage, [data-card], #my-words";
const fields = () =>
  Array.from(document.querySelectorAll("input[id], textarea[id]"))
    .filter((field) => /^(text|textarea|number|radio|checkbox|hidden)$/.test(field.type));
const stateOf = (field) => (/^(radio|checkbox)$/.test(field.type) ? "checked" : "value");
const keyOf = (field) => (field.closest(OF_A_ROUND) ? location.pathname : "") + field.id; // ids repeat in other rooms
// On a slow line, someone may have begun before this script arrives.
const isUntouched = (field) => (stateOf(field) === "value" ? field.value === field.defaultValue : field.checked === field.defaultChecked);
let kept = OF_A_ROUND;

document.addEventListener("click", (event) => {
  if (event.target.closest(".languages a[lang], a[data-keeps-typed]")) kept = "body";
});
window.addEventListener("pagehide", () => {
  const typed = fields().filter((field) => field.closest(kept)).map((field) => [keyOf(field), field[stateOf(field)]]);
  if (typed.length) sessionStorage.setItem("typed", JSON.stringify(typed));
});

const typed = new Map(JSON.parse(sessionStorage.getItem("typed")));
sessionStorage.removeItem("typed");
fields().filter(isUntouched).forEach((field) => {
  if (!typed.has(keyOf(field)) || typed.get(keyOf(field)) === field[stateOf(field)]) return;
  field[stateOf(field)] = typed.get(keyOf(field));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
