// Counts down from what the server last said. The phone's own time of day plays no part.
const { one, all, on, emit } = Impostor.dom;
const { room } = Impostor.page;

const HURRY_SECONDS = 10;
let timers = [];
let lastSecond = null;

const draw = () => timers.forEach((timer) => {
  const left = Math.max(0, timer.left - (timer.paused ? 0 : performance.now() - timer.since));
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}`;
  if (timer.digits.textContent === text && timer.drawn) return;
  timer.drawn = true;
  timer.digits.textContent = text;
  if (timer.arc) timer.arc.setAttribute("stroke-dasharray", `${289 * left / timer.node.dataset.totalMs} 289`);
  if (!timer.isMain) return;
  timer.node.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  if (lastSecond !== null && seconds < lastSecond) emit("impostor:second", seconds);
  if (lastSecond === null || seconds < lastSecond) lastSecond = seconds;
});

const read = () => {
  timers = all("[data-remaining-ms], [data-countdown-ms]").map((node) => {
    const isMain = "remainingMs" in node.dataset;
    return {
      node,
      isMain,
      left: Number(isMain ? node.dataset.remainingMs : node.dataset.countdownMs),
      since: performance.now(),
      paused: isMain && "paused" in room().dataset,
      digits: one(".digits", node) || node,
      arc: one("[stroke-dasharray]", node),
    };
  });
  draw();
};

on("impostor:screen", (event) => {
  if (event.detail.newScene) lastSecond = null;
  read();
});
on("impostor:tick", (event) => timers.forEach((timer) => {
  if (timer.isMain && event.detail !== null) Object.assign(timer, { left: event.detail, since: performance.now() });
}));
setInterval(draw, 100);
read();
