// Nobody scrolls a TV, so a screen that would run off it is drawn smaller. css/tv.css takes --zoom.
const { one, on } = Impostor.dom;

const SMALLEST = 0.5;
const STEP = 0.95;
const page = document.documentElement;

function fit() {
  for (let zoom = 1; zoom >= SMALLEST; zoom *= STEP) {
    page.style.setProperty("--zoom", zoom);
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

if (page.matches(".tv, .overlay")) {
  on("htmx:afterSettle", fit);
  new MutationObserver(fit).observe(page, { attributeFilter: ["data-show"] });
  // With an audience, a TV that hides the code is sent to an address that has none.
  on("impostor:screen", () => one(".no-code [data-has-audience]") && location.reload());
  window.addEventListener("resize", fit);
  fit();
}
