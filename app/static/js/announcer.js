// What a screen reader hears: each new [data-say], a few marks of the timer, and a card once opened.
const { byId, all, on } = Impostor.dom;
const { texts } = Impostor.page;

const say = (text) => { byId("announcer").textContent = text; };
const MARKS = [60, 30, 10];
const sayings = () => all("[data-say]").map((node) => node.textContent.trim());
let said = sayings();

on("impostor:screen", (event) => {
  const news = sayings().filter((text) => event.detail.newScene || said.indexOf(text) < 0);
  said = sayings();
  if (news.length) say(news.join(" "));
});
on("impostor:second", (event) => {
  if (MARKS.indexOf(event.detail) >= 0) say(texts.secondsLeft.replace("#", event.detail));
});

let reading = "";
const readCard = () => {
  const text = all("[data-card][open] .reading > :not(.emoji)").map((p) => p.textContent).join(" ");
  if (text ? !reading : byId("announcer").textContent === reading) say(text);
  reading = text;
};
on("toggle", readCard);
on("impostor:screen", readCard);

Impostor.announcer = { say };
