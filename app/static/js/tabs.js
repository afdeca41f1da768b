// A browser has six connections a host. Its newest tabs stream, and any others poll.
const tabs = { isCrowdedOut: () => false, comeFirst: () => {} };
if (window.BroadcastChannel) {
  const MAX_STREAMS = 4;
  const channel = new BroadcastChannel("tabs");
  const id = Math.random();
  const newer = new Set();

  channel.onmessage = (event) => (event.data.isOpen ? newer.add(event.data.id) : newer.delete(event.data.id));
  window.addEventListener("pagehide", () => channel.postMessage({ id }));
  tabs.isCrowdedOut = () => newer.size >= MAX_STREAMS;
  tabs.comeFirst = () => {
    newer.clear();
    channel.postMessage({ id, isOpen: true });
  };
}

Impostor.tabs = tabs;
