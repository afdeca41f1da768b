// Sound and vibration. Both follow what everyone is shown, never a role.
const { all, on } = Impostor.dom;
const { room } = Impostor.page;
const { sound } = Impostor;

const STEP = 0.12; // seconds a note; 0 is a rest
const CUES = {
  vote: { notes: [392, 523], buzz: [80, 60, 80] },
  ballot: { notes: [440], buzz: [15] },
  accused: { notes: [147, 147, 147, 147, 156, 165], buzz: [] },
  stamp: { notes: [98], buzz: [160] },
  second: { notes: [880], buzz: [30] },
  lastSecond: { notes: [1175], buzz: [70] },
  verdict: { notes: [392, 330], buzz: [120] },
  "won-group": { notes: [330, 392, 494, 659], buzz: [200] },
  "won-impostor": { notes: [494, 466, 440, 0, 311, 294], buzz: [200] },
  "won-none": { notes: [392, 0, 392], buzz: [200] },
  winner: { notes: [523, 523, 523, 659, 0, 587, 659, 784, 0, 1047], buzz: [80, 60, 80, 60, 200] },
  winners: { notes: [523, 659, 784, 0, 587, 740, 880, 1175], buzz: [80, 60, 80, 60, 200] },
  nobody: { notes: [392, 370, 349, 330], buzz: [200] },
};
const LAST_SECONDS = 10;
const Audio = window.AudioContext || window.webkitAudioContext;
let audio = null;

const play = (name) => {
  const cue = CUES[name];
  if (!cue || sound.isMuted || !sound.isAllowed) return;
  if (navigator.vibrate && cue.buzz.length) navigator.vibrate(cue.buzz);
  if (!audio) return;
  cue.notes.forEach((pitch, i) => {
    if (!pitch) return;
    const at = audio.currentTime + i * STEP;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 0.25);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  });
};

const unlock = () => {
  if (!sound.isAllowed || sound.isMuted) return;
  if (Audio) (audio = audio || new Audio()).resume();
  all("#sound-on").forEach((offer) => { offer.hidden = true; });
};
on("click", (event) => {
  unlock();
  if (event.target.id === "sound-on") play("vote");
});
unlock();
on("impostor:second", (event) => event.detail > 0 && event.detail <= LAST_SECONDS && play(event.detail > 3 ? "second" : "lastSecond"));

function playPhase() {
  const phase = room().dataset.phase;
  const ending = ["nobody", "winner"][all(".step1 .look").length] || "winners";
  play({ result: room().className, final: ending }[phase] || phase);
}

Impostor.cues = { play, playPhase };
