// A group's pages ask whether what they show has changed. ES2015 only.
const group = () => document.getElementById("group");
const startOver = () => location.replace(group().dataset.url);

// `show` is given the new page's HTML.
function keepUp(pauseMs, show) {
  let request = null;
  let timer = null;
  let failures = 0;

  const ask = () => {
    clearTimeout(timer);
    if (request) request.abort();
    const mine = (request = new XMLHttpRequest());
    const word = /[?&](word=[\w-]+)/.exec(location.search);
    mine.open("GET", `${group().dataset.url}?seen=${group().dataset.seen}${word ? `&${word[1]}` : ""}`);
    mine.setRequestHeader("HX-Request", "true");
    mine.timeout = 6000;
    mine.onload = mine.onerror = mine.ontimeout = () => {
      failures = mine.status === 200 || mine.status === 204 ? 0 : failures + 1;
      document.getElementById("offline").hidden = failures < 3;
      timer = setTimeout(ask, document.hidden ? 10000 : pauseMs());
      if (mine.status === 404) startOver();
      if (mine.status === 200) show(mine.responseText);
    };
    mine.send();
  };

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  window.addEventListener("online", ask);
  window.addEventListener("pageshow", ask);
}
