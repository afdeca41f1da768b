// A poll asks for the screen through #poll, and htmx swaps it in. One that `waits` is answered when
// there is news, so it stands in for a stream. Its end is impostor:polled.
const { byId, one, on, emit } = Impostor.dom;
const { version } = Impostor.page;
const { statusOf, trustIfStillAt } = Impostor.screen;

const TIMEOUT_MS = 11000;
const LIST_TIMEOUT_MS = 60000;
const element = byId("poll");
let after = version(); // a poll waits for news after this version; with 0 it is answered at once

const poll = {
  url: element.getAttribute("hx-get"),
  asking: null, // the one on its way
  lacksList: () => one(".tile[open] [data-omits]"),
  ask: (question) => htmx.trigger(element, "poll", question),
  stop: () => htmx.trigger(element, "htmx:abort"),
};

element.addEventListener("htmx:configRequest", ({ detail }) => {
  const question = detail.triggeringEvent.detail;
  const query = question.seat ? `?seat=${question.seat}` : poll.lacksList() ? "" : "?brief";
  // Without the random part, Chrome would make two tabs take turns at one address.
  detail.path += question.waits ? `${query}&after=${after}&${Math.random()}` : query;
  detail.timeout = poll.lacksList() ? LIST_TIMEOUT_MS : TIMEOUT_MS;
  poll.asking = Object.assign(question, { version: version() });
});

element.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  const status = statusOf(xhr);
  if (status === 404) location.reload();
  // The server's trouble is not the player's: the next poll will try again.
  if (status !== 200 && status !== 403) return event.preventDefault();
  const next = Number(xhr.getResponseHeader("Poll-After"));
  poll.asking.answer = { next, hasWaited: Boolean(next && after), isNews: next > version() };
  trustIfStillAt(poll.asking.version);
});

element.addEventListener("htmx:afterRequest", () => {
  const asked = poll.asking;
  poll.asking = null;
  after = asked.answer ? asked.answer.next || version() : 0;
  emit("impostor:polled", asked);
});

on("impostor:streamed", () => { after = 0; });

Impostor.poll = poll;
