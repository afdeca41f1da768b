// What had been typed is carried over when the page loads again: a clue or a guess whatever the
// cause, and every field on a change of language or a link that asks for it.
const fieldsIn = (selector) =>
  Array.from(document.querySelectorAll(`${selector} input[id], ${selector} textarea[id]`))
    .filter((field) => /^(text|textarea|number)$/.test(field.type));
const keyOf = (field) => (field.closest(".stage") ? location.pathname : "") + field.id; // ids repeat in other rooms
let kept = ".stage";

document.addEventListener("click", (event) => {
  if (event.target.closest(".languages a[lang], a[data-keeps-typed]")) kept = "body";
});
window.addEventListener("pagehide", () => {
  const typed = fieldsIn(kept).map((field) => [keyOf(field), field.value]);
  if (typed.length) sessionStorage.setItem("typed", JSON.stringify(typed));
});

const typed = new Map(JSON.parse(sessionStorage.getItem("typed")));
sessionStorage.removeItem("typed");
fieldsIn("body").filter((field) => typed.has(keyOf(field)) && typed.get(keyOf(field)) !== field.value).forEach((field) => {
  field.value = typed.get(keyOf(field));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
