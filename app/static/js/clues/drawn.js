// Drawing a line, picking out one player's lines, and saving a drawing. The server draws the picture.
const { byId, one, all, on } = Impostor.dom;
const { formOf } = Impostor.page;
const { offer } = Impostor.picture;

const SIDE = 1000;
const MAX_POINTS = 200;
const UNSEEN = 2; // a bend that is smaller than this needs no point of its own
const SLIP = 80; // a finger or a palm that goes no farther than this may not mean to draw

// The line that is not yet sent. It is kept here, where no update and no lost post can clear it.
let draft = { formId: "", points: [] };
let pens = []; // for each finger that is down: its points, how far it has gone, and where the pad was
let chosen = ""; // the player whose lines are picked out

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function distanceToSegment(point, from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, [from[0] + share * dx, from[1] + share * dy]);
}

// Douglas and Peucker's method: keep the point that strays farthest, and do the same on each side of it.
function simplified(points, tolerance) {
  if (points.length < 3) return points;
  const ends = [points[0], points[points.length - 1]];
  const strays = points.map((point) => distanceToSegment(point, ...ends));
  const at = strays.indexOf(Math.max(...strays));
  if (strays[at] <= tolerance) return ends;
  return simplified(points.slice(0, at + 1), tolerance).concat(simplified(points.slice(at), tolerance).slice(1));
}

function shortEnough(points, tolerance) {
  const kept = simplified(points, tolerance);
  return kept.length <= MAX_POINTS ? kept : shortEnough(points, tolerance * 1.5);
}

// The finger that has gone farthest draws. Any other is a resting thumb or a palm.
const drawingPen = () => pens.find((pen) => pens.every((other) => other.reach <= pen.reach));
// A slip must not replace a careful line.
const penCounts = () => pens.length && (drawingPen().reach > SLIP || !draft.points.length);

function showLine() {
  const points = penCounts() ? drawingPen().points : draft.points;
  byId("sketch").setAttribute("d", points.length ? `M${points[0]}L${points.join(" ")}` : "");
}

function setDraft(points) {
  const field = formOf("stroke").elements.points;
  draft.points = points;
  field.value = points.join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  showLine();
}

function penTo(pen, { clientX, clientY }) {
  const { box, points } = pen;
  const scaled = (px) => Math.max(0, Math.min(SIDE - 1, Math.round(px / box.width * SIDE)));
  const point = [scaled(clientX - box.left), scaled(clientY - box.top)];
  points.push(point);
  pen.reach = Math.max(pen.reach, distance(point, points[0]));
  showLine();
}

// A phone has touches and iOS 12 has no pointer events, so the mouse is taken for one more finger.
const fingersOf = (event) => Array.from(event.changedTouches || [event]);
const fingerOn = (pen, event) => fingersOf(event).find((finger) => finger.identifier === pen.finger);

function press(event) {
  if (!formOf("stroke") || event.button) return;
  event.preventDefault(); // or the page would scroll
  if (!event.touches || event.touches.length === 1) pens = []; // a lift may have gone unheard
  const box = byId("pad").getBoundingClientRect();
  pens.push(...fingersOf(event).map((finger) => ({ finger: finger.identifier, box, points: [], reach: 0 })));
  move(event);
}

function move(event) {
  pens.forEach((pen) => fingerOn(pen, event) && penTo(pen, fingerOn(pen, event)));
}

function endLine() {
  const points = penCounts() ? shortEnough(drawingPen().points, UNSEEN) : draft.points;
  pens = [];
  setDraft(points);
}

function lift(event) {
  const stillDown = pens.filter((pen) => !fingerOn(pen, event));
  if (stillDown.length === pens.length) return;
  if (stillDown.length && (stillDown.includes(drawingPen()) || drawingPen().reach <= SLIP)) pens = stillDown;
  else endLine();
}

function takeTurn() {
  const [form, pad] = [formOf("stroke"), byId("pad")];
  if (!form || form.id !== draft.formId) pens = [];
  if (!form) return;
  if (form.id !== draft.formId) {
    const pairs = form.elements.points.value.split(" ").filter(Boolean); // there are some after a reload
    draft = { formId: form.id, points: pairs.map((pair) => pair.split(",").map(Number)) };
    window.scrollTo(0, 0);
  }
  // On the pad itself, as a browser lets no listener on the document stop a scroll.
  ["touchstart", "mousedown"].forEach((name) => pad.addEventListener(name, press, { passive: false }));
  // A notice that has come or gone above the pad must not move it from under the finger.
  if (pens.length) window.scrollBy(0, pad.getBoundingClientRect().top - drawingPen().box.top);
  form.elements.points.value = draft.points.join(" ");
  showLine();
}

["touchmove", "mousemove"].forEach((name) => on(name, move));
["touchend", "touchcancel", "mouseup"].forEach((name) => on(name, lift));
// A phone that is turned has moved the pad from under the finger.
window.addEventListener("resize", () => pens.some((pen) => pen.box.width !== byId("pad").getBoundingClientRect().width) && endLine());
// A line that is drawn but not sent goes before a last call would make it a pass.
on("impostor:second", ({ detail }) => detail <= 1 && formOf("stroke") && draft.points.length && htmx.trigger(formOf("stroke"), "submit"));
on("click", (event) => event.target.id === "redo" && setDraft([]));

function pickOut(player) {
  chosen = one(`[data-player="${player}"]`) ? player : "";
  all("[data-stroke]").forEach((line) => line.classList.toggle("faint", Boolean(chosen) && line.dataset.stroke !== chosen));
  all("[data-lines-of]").forEach((key) => key.setAttribute("aria-pressed", key.dataset.linesOf === chosen));
}

on("click", ({ target }) => {
  const key = target.closest("[data-lines-of]");
  if (key) pickOut(key.dataset.linesOf === chosen ? "" : key.dataset.linesOf);
  else if (target.matches(".suspects [name=target]")) pickOut(target.value);
  else if (target.closest(".drawing")) pickOut("");
});

function asPng(figure) {
  const [margin, foot] = [40, 130];
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE + 2 * margin, height: SIDE + 2 * margin + foot });
  const ink = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round", textAlign: "center" });
  const { color, fontFamily } = getComputedStyle(document.body);
  ink.fillStyle = getComputedStyle(one(".drawing", figure)).backgroundColor;
  ink.fillRect(0, 0, canvas.width, canvas.height);
  ink.translate(margin, margin);
  all("[data-stroke]", figure).forEach((line) => {
    const { stroke, strokeWidth } = getComputedStyle(line);
    Object.assign(ink, { strokeStyle: stroke, lineWidth: parseFloat(strokeWidth) }).stroke(new Path2D(line.getAttribute("d")));
  });
  Object.assign(ink, { fillStyle: color, font: `800 72px ${fontFamily}` });
  ink.fillText(figure.dataset.title, SIDE / 2, SIDE + foot - 20, SIDE);
  return canvas.toDataURL("image/png");
}

on("click", ({ target }) => {
  const figure = target.closest("[data-title]");
  if (figure && target.matches("button")) offer(asPng(figure), figure.dataset.title, `${figure.id}.png`, target.dataset);
});

on("impostor:screen", (event) => {
  takeTurn();
  pickOut(event.detail.newScene ? "" : chosen);
});
takeTurn();
