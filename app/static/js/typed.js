// A change of language loads the page again. What had been typed is carried over to it.
const fields = () => Array.from(document.querySelectorAll("input[id], textarea[id]")).filter((field) => /^(text|textarea|number)$/.test(field.type));

document.addEventListener("click", (event) => {
  if (!event.target.matches(".languages a[lang]")) return;
  sessionStorage.setItem("typed", JSON.stringify(fields().map((field) => [field.id, field.value])));
});

const typed = new Map(JSON.parse(sessionStorage.getItem("typed")));
sessionStorage.removeItem("typed");
fields().filter((field) => typed.has(field.id) && typed.get(field.id) !== field.value).forEach((field) => {
  field.value = typed.get(field.id);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
