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

/**
 * A sound track with nothing on it, without which WebKit lets the screen go dark.
 *
 * Such a track would stop other music, and make a silenced iPhone chime. So there is one only where
 * the page's sound can be made "ambient", which does neither.
 */
export function silence() {
  const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
  if (!session || !navigator.vendor.startsWith("Apple") || audio?.state !== "running")
    return undefined;
  if (session.type !== "ambient") session.type = "ambient";
  if (session.type === "ambient") quiet ??= audio.createMediaStreamDestination();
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
