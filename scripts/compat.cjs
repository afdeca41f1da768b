// Looks up what a script or style sheet uses in MDN's compatibility data. Run it by compat.sh.
// A script has no types, so a method passes if any interface had one of that name in time.
const fs = require("fs");
const acorn = require("acorn");
const walk = require("acorn-walk");
const csstree = require("css-tree");
const mdn = require("@mdn/browser-compat-data");

const BROWSERS = { chrome: 69, safari_ios: 12 };

// What these browsers lack, and why the game still works there.
const ALLOWED = {
  "Document.parseHTMLUnsafe": "htmx tests for it, and uses DOMParser",
  ".moveBefore": "htmx and Idiomorph test for it, and use insertBefore",
  "document.startViewTransition": "htmx tests for it, and transitions are off",
  "IntersectionObserver": "only in htmx's intersect trigger, which no page uses",
  ".isIntersecting": "the same",
  "Object.fromEntries": "only if a listener lists an htmx request's parameters, and none does",
  ".changed": "a field of htmx's own",
  ".delay": "a field of htmx's own",
  ".queue": "a field of htmx's own",
  ".transition": "a field of htmx's own",
  "window.BroadcastChannel": "every visible tab streams, and iOS shows two at most",
  "BroadcastChannel": "the same",
  "window.AudioContext": "webkitAudioContext stands in",
  "navigator.vibrate": "the phone stays still",
  "navigator.wakeLock": "the screen may sleep, and the page catches up on waking",
  "navigator.share": "the link is copied instead",
  "navigator.canShare": "the picture is shown, to be saved",
  ".share": "the share button's own data attribute",
  ".address": "the door script's own data attribute",
  ".path": "the page's own data attribute",
  ".skipped": "the show's own data attribute",
  "overflow-anchor": "such a browser anchors no scroll, which is what the rule asks for",
  "overflow-anchor: none": "the same",
  ".fontFamily": "of a computed style, which every browser has",
  "scroll-margin-top": "a table that is scrolled to may lie at the very top",
  "overscroll-behavior": "the page behind a sheet may scroll too",
  "overscroll-behavior: contain": "the same",
  "color-scheme": "scroll bars and pickers stay light",
  "color-scheme: dark": "the same",
  "color-scheme: normal": "it is already so",
  "resize": "iOS lets nobody resize a field, which is what the rule asks for",
  "resize: none": "the same",
  "accent-color": "checkboxes keep the system's colour",
  "cursor": "iOS has no pointer",
  "cursor: pointer": "the same",
  "cursor: crosshair": "the same",
  "touch-action: none": "the drawing script also stops the scroll",
  "user-select: all": "the link is selected by dragging",
  "dvh": "follows the same rule in vh",
  ":focus-visible": "the rule is dropped, so the focus ring also shows after a tap",
  ":has": "the rule is dropped, so the ballot's button is bright before a choice",
  "@media prefers-reduced-motion": "nothing is animated",
};

// The check must object to each of these, or it has stopped working.
const TOO_NEW = {
  js: ["a?.b", "async () => {}", "a.replaceChildren()", "a.replaceAll()", "Object.fromEntries(a)", "structuredClone(a)", "new ResizeObserver(a)"],
  css: ["a{inset:0}", "a{display:flex;gap:1px}", "a:has(b){top:0}", "a{top:clamp(1px,2px,3px)}", "a{height:1dvh}", "a{overflow:clip}", "@layer a{}", "a{b{top:0}}", "@media (width>1px){}"],
};

const features = (group) => Object.entries(group || {}).filter(([name]) => name !== "__compat");

const isSupported = (feature, prefixes = [""]) => Object.entries(BROWSERS).every(([browser, version]) =>
  [feature.__compat.support[browser]].flat().some((note) =>
    parseFloat(String(note.version_added).replace("≤", "")) <= version &&
    !(parseFloat(note.version_removed) <= version) &&
    !note.flags && !note.alternative_name && prefixes.includes(note.prefix || "")));

const INTERFACES = { ...mdn.api, ...mdn.javascript.builtins };
const MEMBERS = new Map();
for (const owner of Object.values(INTERFACES)) {
  for (const [name, feature] of features(owner)) MEMBERS.set(name, [...(MEMBERS.get(name) || []), feature]);
}
const own = (group, name) => (group && Object.hasOwn(group, name) ? group[name] : undefined);

function checkScript(text, report) {
  let tree;
  try {
    tree = acorn.parse(text, { ecmaVersion: 2015 });
  } catch (error) {
    return report(`syntax after ES2015: ${error.message}`);
  }
  const check = (name, found) => found.length && !found.some((feature) => isSupported(feature)) && report(name);
  const global = (name) => [own(INTERFACES, name), own(mdn.api.Window, name)].filter(Boolean);
  const instances = { window: "Window", document: "Document", navigator: "Navigator" };

  // Names that the script itself gives to objects' members are its own business.
  const defined = new Set();
  walk.full(tree, (node) => node.type === "Property" && defined.add(node.key.name));
  walk.full(tree, (node) => {
    if (node.type === "Identifier") check(node.name, global(node.name));
    if (node.type !== "MemberExpression" || node.computed) return;
    const [object, name] = [node.object.name, node.property.name];
    const owner = own(INTERFACES, own(instances, object) || object);
    const exact = own(owner, name) || own(owner, `${name}_static`) || (object === "window" && global(name)[0]);
    if (exact) check(`${object}.${name}`, [exact]);
    else if (!defined.has(name)) check(`.${name}`, MEMBERS.get(name) || []);
  });
}

function checkStyles(text, report) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const prefixes = (name) => ["", ...(text.includes(`-webkit-${name}`) ? ["-webkit-"] : [])];
  const check = (label, name, feature) => feature?.__compat && !isSupported(feature, prefixes(name)) && report(label);
  const functions = Object.assign({}, ...Object.values(types), types);

  csstree.walk(csstree.parse(text, { onParseError: (error) => report(`CSS syntax: ${error.message}`) }), function (node) {
    const { name, property } = node;
    const parent = this.declaration?.property;
    if (node.type === "Declaration") {
      // MDN dates `gap` by columns; flex layouts got it years later, and `grid-gap` always works.
      if (/^(row-|column-)?gap$/.test(property)) report(property);
      else check(property, property, own(properties, property));
    }
    if (node.type === "Identifier" && parent) check(`${parent}: ${name}`, name, own(properties[parent], name));
    if (node.type === "Function") check(`${name}()`, name, own(functions, name));
    if (node.type === "Dimension") {
      if (/^([dsl]v|cq)/.test(node.unit)) report(node.unit);
      else check(node.unit, node.unit, own(types.length, node.unit));
    }
    if (/^Pseudo/.test(node.type)) check(`:${name}`, name, own(selectors, name));
    if (node.type === "Atrule") check(`@${name}`, name, own(atRules, name));
    if (node.type === "Feature") check(`@media ${name}`, name, own(atRules.media, name));
    if (node.type === "FeatureRange") report("@media ranges");
    if (node.type === "Rule" && this.rule) report("nested rules");
  });
}

function faultsIn(kind, text) {
  const faults = new Set();
  (kind === "js" ? checkScript : checkStyles)(text, (fault) => faults.add(fault));
  return [...faults];
}

const problems = [];
for (const [kind, samples] of Object.entries(TOO_NEW)) {
  const missed = samples.filter((sample) => !faultsIn(kind, sample).length);
  problems.push(...missed.map((sample) => `the check no longer notices ${sample}`));
}
const unused = new Set(Object.keys(ALLOWED));
for (const file of process.argv.slice(2)) {
  for (const fault of faultsIn(file.split(".").pop(), fs.readFileSync(file, "utf8"))) {
    if (own(ALLOWED, fault)) unused.delete(fault);
    else problems.push(`${file}: too new for Chrome 69 or iOS 12: ${fault}`);
  }
}
problems.push(...[...unused].map((name) => `${name} is allowed but no longer used`));

console.log(problems.join("\n") || `Fit for Chrome 69 and iOS 12, with ${Object.keys(ALLOWED).length} known exceptions.`);
process.exitCode = problems.length ? 1 : 0;
