// A picture of the evening, drawn here from the podium on the screen. Nothing is sent anywhere.
const { byId, one, all, on } = Impostor.dom;
const { guarded } = Impostor.guard;

const WIDTH = 1080;
const [INK, CREAM, SOFT, AMBER] = ["#14122B", "#FFF4DC", "#BFBADF", "#FFC53D"];
const STEPS = { step1: [540, 250, AMBER], step2: [210, 170, "#B9A2FF"], step3: [870, 120, "#FF6B5E"] };
const FLOOR = 830;
const LINE = 46;

const looks = new Image();
const loadLooks = () => {
  if (byId("picture") && !looks.src) looks.src = getComputedStyle(one(".look")).backgroundImage.slice(5, -2);
};
on("impostor:screen", loadLooks);
loadLooks();

const said = (node) => node.textContent.replace(/\s+/g, " ").trim();

// Those who share a step or a title get a line each, as a line shrinks until it fits.
const linesOf = (node) => (one("bdi", node) ? all("bdi", node) : [node]).map(said);

const inTwoLines = (text) => {
  const words = text.split(" ");
  const half = Math.ceil(words.length / 2);
  return [words.slice(0, half).join(" "), words.slice(half).join(" ")];
};

function drawEvening() {
  const [titles, players] = [all(".titles li"), all("#roster li")];
  const titleHeight = 84 + LINE * Math.max(1, ...titles.map((title) => linesOf(title).length));
  const playersAt = FLOOR + 50 + Math.ceil(titles.length / 2) * titleHeight;
  const wordsAt = playersAt + 50 + Math.ceil(players.length / 6) * 190;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: wordsAt + 150 });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center" });
  const family = getComputedStyle(document.body).fontFamily;
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
  const write = (text, x, y, size, colour, width) => {
    const font = (px) => { pen.font = `800 ${px}px ${family}`; };
    font(size);
    font(Math.min(size, size * width / pen.measureText(text).width));
    Object.assign(pen, { fillStyle: colour }).fillText(text, x, y);
  };

  // The whole strip of looks, clipped: some browsers blur a part of an SVG that is scaled.
  const drawFace = (face, left, top, size) => {
    pen.save();
    pen.beginPath();
    pen.rect(left, top, size, size);
    pen.clip();
    pen.drawImage(looks, left - face.className.match(/\d+/)[0] * size, top, size * 12, size);
    pen.restore();
  };

  const glow = pen.createRadialGradient(540, 0, 0, 540, 0, 1000);
  glow.addColorStop(0, "#453A96");
  glow.addColorStop(1, INK);
  fill(glow, 0, 0, WIDTH, canvas.height);
  const day = new Date().toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "long", year: "numeric" });
  write(`El Impostor · ${day}`, 540, 100, 40, SOFT, 980);
  const headline = said(one("h1"));
  if (headline.length > 32) inTwoLines(headline).forEach((line, n) => write(line, 540, 190 + n * 70, 56, AMBER, 980));
  else write(headline, 540, 220, 96, AMBER, 980);

  all(".podium li").forEach((step) => {
    const [x, height, colour] = STEPS[step.classList[0]];
    const top = FLOOR - height;
    const faces = all(".look", step);
    const size = Math.min(190, 300 / faces.length);
    const names = linesOf(one("p", step));
    const namesAt = top - 24 - (names.length - 1) * LINE;
    faces.forEach((face, i) => drawFace(face, x + (i - faces.length / 2) * size, namesAt - 56 - size, size));
    names.forEach((name, n) => write(name, x, namesAt + n * LINE, 44, CREAM, 310));
    fill(colour, x - 155, top, 310, height);
    write(said(one("b", step).firstChild), x, top + 64, 64, INK, 290);
    write(said(one("small", step)), x, top + 104, 34, INK, 290);
  });

  titles.forEach((title, i) => {
    const x = i === titles.length - 1 && i % 2 === 0 ? 540 : 290 + (i % 2) * 500;
    const y = 920 + Math.floor(i / 2) * titleHeight;
    write(`${said(one("i", title))} ${said(one("small", title))}`, x, y, 34, AMBER, 460);
    linesOf(title).forEach((name, n) => write(name, x, y + 52 + n * LINE, 44, CREAM, 460));
  });

  players.forEach((player, i) => {
    const row = Math.floor(i / 6);
    const x = 540 + (i % 6 - (Math.min(6, players.length - row * 6) - 1) / 2) * 172;
    const y = playersAt + row * 190;
    drawFace(one(".look", player), x - 42, y, 84);
    const name = player.dataset.name;
    const lines = name.length > 10 ? inTwoLines(name) : [name];
    lines.forEach((line, n) => write(line, x, y + 116 + n * 30, 28, CREAM, 164));
    write(player.dataset.score, x + 60, y + 30, 32, AMBER, 48);
  });

  write(said(one("#recap h2")), 540, wordsAt - 10, 30, AMBER, 980);
  const played = all("#recap .name > bdi:first-child").map(said);
  const perLine = played.some((word) => word.length > 30) ? 1 : 4; // a question needs a line to itself
  const words = played.slice(-2 * perLine);
  [words.slice(0, perLine), words.slice(perLine)].forEach((line, i) => write(line.join("  ·  "), 540, wordsAt + 44 + i * 56, 38, SOFT, 980));
  return canvas.toDataURL("image/png");
}

// All at the tap, as a phone opens its share sheet only then. Plain HTTP has none.
function offer(url, alt, fileName, labels) {
  const bytes = Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], fileName, { type: "image/png" })];
  if (navigator.canShare && navigator.canShare({ files })) return navigator.share({ files }).catch(() => {});

  // Outside #room, which updates would clear it from.
  const frame = Object.assign(document.createElement("aside"), { className: "picture" });
  frame.appendChild(Object.assign(new Image(), { src: url, alt }));
  // Chrome follows no address of over 2 MB, and a data: address for twelve players comes close.
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: files[0].name, className: "button main", textContent: labels.save });
  frame.appendChild(link);
  const close = Object.assign(document.createElement("button"), { className: "button quiet", textContent: labels.close });
  frame.appendChild(close);
  frame.addEventListener("click", (tap) => tap.target.matches("aside, button") && guarded(() => frame.remove()));
  guarded(() => document.body.appendChild(frame));
  link.focus();
}

on("click", ({ target }) => target.id === "picture" && offer(drawEvening(), said(one("h1")), "el-impostor.png", target.dataset));
on("keydown", (event) => event.key === "Escape" && all(".picture").forEach((frame) => frame.remove()));

Impostor.picture = { offer };
