// A device's first round shows an example, which goes for good once its discussion is over.
const { one, on, setCookie } = Impostor.dom;
const { room } = Impostor.page;

const taught = () => (document.cookie.match(/(?:^|; )taught=([\w.]*)/) || ["", ""])[1].split(".").filter(Boolean);

on("impostor:before-screen", (event) => {
  const { fresh, newPhase } = event.detail;
  const { lesson, phase } = room().dataset;
  if (lesson && newPhase && phase === "discussion") {
    setCookie("taught", taught().concat(lesson).join("."));
  }
  // A stream knows only the cookies that it was opened with.
  if (taught().indexOf(fresh.dataset.lesson) < 0) return;
  delete fresh.dataset.lesson;
  one("#lesson", fresh).remove();
});
