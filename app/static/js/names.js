// One phone's names become faces as they are typed. Without this, the server does it at each tap.
const { byId, one, on } = Impostor.dom;
const { guarded } = Impostor.guard;

const BETWEEN_NAMES = /[\n,;]/;
const [seated, field, faces] = ["names", "name", "faces"].map(byId);
const namesIn = (box) => box.value.split(BETWEEN_NAMES).map((name) => name.trim()).filter(Boolean);

function faceOf(name, place) {
  const face = byId("face").content.cloneNode(true);
  one("button", face).value = place;
  one(".look", face).className = `look l${place % 12}`;
  one("bdi", face).textContent = name;
  return face;
}

function seat(names) {
  seated.value = names.join("\n");
  faces.textContent = "";
  names.forEach((name, place) => faces.appendChild(faceOf(name, place)));
  sessionStorage.setItem("names", seated.value);
}

function addTyped() {
  seat(namesIn(seated).concat(namesIn(field)));
  field.value = "";
}

// A phone's keyboard does not always say which key was pressed, so Enter is known by its line end.
on("input", () => BETWEEN_NAMES.test(field.value) && addTyped());
on("click", (event) => {
  const button = event.target.closest("#add, [name=drop]");
  if (!button) return;
  event.preventDefault();
  if (button.id === "add") {
    addTyped();
    field.focus();
  } else {
    guarded(() => seat(namesIn(seated).filter((_, place) => place !== Number(button.value))));
    if (!event.detail) field.focus(); // a keyboard has lost its place
  }
});

on("submit", () => {
  addTyped(); // or Back would not bring it
  sessionStorage.removeItem("names");
});

// The names may have come back with the history, or from earlier in this tab.
window.addEventListener("pageshow", () => {
  seated.value = sessionStorage.getItem("names") || seated.value;
  if (namesIn(seated).includes(field.value.trim())) field.value = "";
  seat(namesIn(seated));
});
