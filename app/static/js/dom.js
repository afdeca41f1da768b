// Short names for the DOM. Each file has a scope of its own (see web/render/assets.py): it takes what
// it uses from `Impostor` in its first lines, and adds what it offers in its last. ES2015 only.
const byId = (id) => document.getElementById(id);
const one = (selector, root) => (root || document).querySelector(selector);
const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));

// It listens while capturing, as some events do not bubble.
const on = (name, listener) => document.addEventListener(name, listener, true);

// It returns false if a listener called preventDefault.
const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));

// The time of day runs on while a phone sleeps, but it can also be set back.
const since = (moment) => Math.abs(Date.now() - moment);

// A cookie has the path that the server gives its own, as the game may share a site.
const setCookie = (name, value) => {
  document.cookie = `${name}=${value};path=${document.body.dataset.path};max-age=31536000;samesite=lax`;
};

document.documentElement.classList.add("js");

window.Impostor = { dom: { byId, one, all, on, emit, since, setCookie } };
