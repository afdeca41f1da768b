// Someone who is waiting asks whether anything has changed. If so, the group's address leads to it.
// This page is one of the light ones, so it has no htmx.
const { byId } = Impostor.dom;
const { keepAsking } = Impostor.groupPoll;

const { url, seen } = byId("group").dataset;
let request = null;
let isLeaving = false;

const asking = keepAsking(() => (isLeaving ? 10000 : 1000), () => {
  if (request) request.abort();
  request = new XMLHttpRequest();
  request.open("GET", `${url}?seen=${seen}`);
  request.setRequestHeader("HX-Request", "true");
  request.timeout = 6000;
  request.onload = request.onerror = request.ontimeout = () => {
    isLeaving = request.status === 200 || request.status === 404;
    asking.answered(request.status);
    if (isLeaving) location.replace(url);
  };
  request.send();
});
