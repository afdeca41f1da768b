// Whether the page may sound. Browsers allow that only after a tap.
const { byId, on, setCookie } = Impostor.dom;

const sound = { isMuted: /(^|; )muted=1/.test(document.cookie), isAllowed: false };
const button = byId("mute");
const label = () => {
  button.textContent = button.dataset[sound.isMuted ? "off" : "on"];
  button.classList.toggle("muted", sound.isMuted);
};
on("click", (event) => {
  sound.isAllowed = true;
  if (event.target !== button && event.target.id !== "sound-on") return;
  sound.isMuted = event.target === button && !sound.isMuted;
  setCookie("muted", Number(sound.isMuted));
  label();
});
label();

Impostor.sound = sound;
