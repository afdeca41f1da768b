// Sound and vibration. Both follow the phase alone, never a role.
{
  const CUES = {
    vote: { notes: [392, 523], buzz: [80, 60, 80] },
    result: { notes: [330, 392, 494, 659], buzz: [200] },
    final: { notes: [523, 659, 784, 1047], buzz: [80, 60, 80, 60, 200] },
    second: { notes: [880], buzz: [30] },
  };
  const LAST_SECONDS = 5;
  const Audio = window.AudioContext || window.webkitAudioContext;
  const button = byId("mute");
  let audio = null;
  let tapped = false;
  let muted = /(^|; )muted=1/.test(document.cookie);

  const label = () => { button.textContent = muted ? button.dataset.off : button.dataset.on; };

  const play = (cue) => {
    if (!cue || muted || !tapped) return;
    if (navigator.vibrate) navigator.vibrate(cue.buzz);
    if (!audio) return;
    cue.notes.forEach((pitch, i) => {
      const at = audio.currentTime + i * 0.12;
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

  // Browsers allow sound only after a tap.
  on("click", (event) => {
    tapped = true;
    if (event.target === button) {
      muted = !muted;
      document.cookie = `muted=${Number(muted)};path=/;max-age=31536000;samesite=lax`;
      label();
    }
    if (Audio && !muted) (audio = audio || new Audio()).resume();
  });
  on("impostor:screen", (event) => event.detail.newPhase && play(CUES[room().dataset.phase]));
  on("impostor:second", (event) => event.detail > 0 && event.detail <= LAST_SECONDS && play(CUES.second));
  label();
}
