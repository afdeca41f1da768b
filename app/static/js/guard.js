// Nothing that has just appeared or moved under the finger takes a tap: for a moment, an unseen
// shield lies over it. Keys never meet a shield. css/guard.css says how long one lasts.
let guarded; // runs a change to the page, and shields what it has put in a finger's way
{
  const CONTROLS = "a, button, summary, label, input, select, textarea";
  const FINGER = 44; // how far the second half of a double tap may stray, in px
  const SLACK = 12; // a browser bends a near miss onto a control, and a new screen slides in
  let tap = null; // the last one, while its own shield is up
  let depth = 0;

  // A box is [left, top, right, bottom], or null if it is empty.
  const box = (edges) => (edges[0] < edges[2] && edges[1] < edges[3] ? edges : null);
  const overlap = (a, b) => a && b && box(a.map((edge, i) => (i < 2 ? Math.max : Math.min)(edge, b[i])));
  const grown = (a, by) => a.map((edge, i) => (i < 2 ? edge - by : edge + by));
  const around = (a, hole) => [
    [a[0], a[1], a[2], hole[1]],
    [a[0], hole[3], a[2], a[3]],
    [a[0], hole[1], hole[0], hole[3]],
    [hole[2], hole[1], a[2], hole[3]],
  ].filter(box);

  const isOnTop = (node, a) => node.contains(
    document.elementsFromPoint((a[0] + a[2]) / 2, (a[1] + a[3]) / 2).find((hit) => !hit.matches(".shield")) || null
  );

  // A morph reuses nodes, so a control is known by what it says and by what it would send.
  const meaning = (node) => {
    const form = node.form;
    const sends = form ? [form.action, all("[type=hidden]", form).map((field) => field.value)] : node.href;
    return [(node.closest("[id]") || node).id, node.tagName, node.textContent, sends].join();
  };

  const survey = () => all(CONTROLS)
    .filter((node) => !node.closest("details:not([open]) > :not(summary)"))
    .map((node) => {
      const rect = node.getBoundingClientRect();
      const at = overlap([rect.left, rect.top, rect.right, rect.bottom], [0, 0, innerWidth, innerHeight]);
      return at && { node, at, meaning: meaning(node), inReach: isOnTop(node, at) };
    })
    .filter(Boolean);

  // Covers an area, except where a control that was there before is on top.
  const shield = (area, steady, kind) => steady
    .reduce((pieces, control) => {
      const common = overlap(area, control.at);
      if (!common || !isOnTop(control.node, common)) return pieces;
      return [].concat(...pieces.map((a) => (overlap(a, common) ? around(a, overlap(a, common)) : [a])));
    }, [area])
    .map((a) => {
      const piece = document.body.appendChild(document.createElement("i"));
      piece.className = `shield ${kind}`;
      piece.style.cssText = `left:${a[0]}px;top:${a[1]}px;width:${a[2] - a[0]}px;height:${a[3] - a[1]}px`;
      piece.onclick = () => {}; // or the browser would look for something clickable nearby
      return piece;
    });

  // What a tap has just done is no surprise to whoever tapped, so it is shielded only around the finger.
  const shieldChanges = (before, cause, kind) => {
    const now = survey();
    const steady = [];
    const changed = [];
    now.forEach((control) => {
      const was = before.find((old) =>
        old.meaning === control.meaning && (old.inReach || !control.inReach) && overlap(old.at, control.at));
      if (was) steady.push({ node: control.node, at: overlap(was.at, control.at) });
      if (!was || `${was.at}` !== `${control.at}`) changed.push(grown(control.at, SLACK));
    });
    const isGone = (old) => old.inReach && !now.some((control) => control.meaning === old.meaning);
    const gone = before.filter(isGone).map((old) => old.at);
    const cover = (area, except) => {
      const part = cause ? overlap(area, cause.spot) : area;
      if (part) shield(part, except, kind);
    };
    changed.forEach((area) => cover(area, steady));
    gone.forEach((area) => cover(area, []));
    if (cause) cover(cause.spot, steady);
  };

  const isRecent = () => tap && tap.pieces.some((piece) => piece.isConnected);

  guarded = (change) => {
    const before = !depth && !document.hidden && survey();
    const phase = room().dataset.phase;
    depth++;
    try {
      change();
    } finally {
      depth--;
    }
    const cause = isRecent() && tap.sends && tap;
    // Someone who thinks that their tap was missed repeats it more slowly than a double tap.
    if (before) shieldChanges(before, cause, cause && phase !== room().dataset.phase ? "long" : "");
  };

  on("click", (event) => {
    const node = event.target.closest(CONTROLS);
    // A double tap in a text field selects a word, and a label passes its click on to its input.
    if (!node || !event.detail || typeof node.selectionStart === "number") return;
    if (isRecent() && tap.node.control === node) return;
    const before = survey();
    const spot = grown([event.clientX, event.clientY, event.clientX, event.clientY], FINGER);
    const others = before.filter((other) => !other.node.contains(node) && !node.contains(other.node));
    tap = { node, spot, before, sends: node.matches("a, button"), pieces: shield(spot, others, "") };
  });
  on("toggle", (event) => {
    if (isRecent() && tap.node.parentNode === event.target) shieldChanges(tap.before, tap, "");
  });
  on("animationend", (event) => event.target.matches(".shield") && event.target.remove());
}
