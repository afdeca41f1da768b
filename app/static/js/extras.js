// A screen names any script that only it needs, such as its kind of clue's, in data-script.
const { all, on } = Impostor.dom;

const fetched = new Set(); // by path: after an upgrade the address changes, and the page reloads itself

function fetchScripts() {
  all("[data-script]").forEach((node) => {
    const src = node.dataset.script;
    const [path] = src.split("?");
    if (fetched.has(path)) return;
    fetched.add(path);
    const onerror = () => fetched.delete(path);
    document.head.appendChild(Object.assign(document.createElement("script"), { src, onerror }));
  });
}

on("impostor:heard", fetchScripts);
fetchScripts();
