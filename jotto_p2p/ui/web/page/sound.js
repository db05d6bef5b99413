// Two soft notes, and a buzz where the phone has one.

const NOTES = [660, 880]; // In hertz.

/** @type {AudioContext | undefined} */
let audio;
/** @type {MediaStreamAudioDestinationNode | undefined} */
let quiet;

/** A browser lets a page make sounds only if it asks during a tap or a key press. */
export function allowSound() {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** A sound track with nothing on it, once the browser allows sound. */
export function silence() {
  if (audio?.state === "running") quiet ??= audio.createMediaStreamDestination();
  return quiet?.stream.getAudioTracks()[0];
}

export function chime() {
  if ("vibrate" in navigator) navigator.vibrate(80);
  if (audio?.state !== "running") return;
  for (const [at, frequency] of NOTES.entries()) {
    const start = audio.currentTime + 0.12 * at;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
