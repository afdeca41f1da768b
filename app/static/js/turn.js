// In a game that is played at leisure, the tab's title says when it is this player's turn.
const { on } = Impostor.dom;
const { room } = Impostor.page;

const title = document.title.split(" · ").pop();
const retitle = () => {
  const turn = room().dataset.turn;
  document.title = turn ? `${turn} · ${title}` : title;
};
on("impostor:screen", retitle);
