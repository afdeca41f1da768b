// What the other files share. All have one scope, in the order that app/web/render/assets.py lists
// them, and talk through `impostor:` events. ES2015 only.

const byId = (id) => document.getElementById(id);
const one = (selector, root) => (root || document).querySelector(selector);
const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
const on = (name, listener) => document.addEventListener(name, listener, true);
const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

const table = byId("table");
const texts = byId("texts");
const room = () => byId("room");
const version = () => Number(room().dataset.version);
const formOf = (action) => one(`form[action$="/${action}"]`);
const owesAnAnswer = () => formOf("clue") || formOf("vote") || formOf("guess") || formOf("begin-guess");

// The time of day runs on while a phone sleeps, but it can also be set back.
const since = (moment) => Math.abs(Date.now() - moment);

document.documentElement.classList.add("js");
