// The podium throws confetti as it appears.
const { one, on } = Impostor.dom;

const PIECES = 36;

const celebrate = () => {
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  for (let i = 0; i < PIECES; i++) {
    const piece = shower.appendChild(document.createElement("i"));
    piece.style.cssText = `left:${Math.random() * 100}%;animation-delay:${0.8 + Math.random() * 1.2}s`;
  }
  setTimeout(() => shower.remove(), 5000);
};

on("impostor:screen", (event) => event.detail.newPhase && one(".step1") && celebrate());
