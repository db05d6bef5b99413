// Keeping the screen on. A page without HTTPS gets no Wake Lock, but a playing video holds it too.

/** @type {HTMLVideoElement | undefined} */
let video;
/** @type {MediaStreamTrack | undefined} */
let sound;

/**
 * Call this after drawing, and after each tap, since WebKit starts a video only then.
 * @param {boolean} wanted @param {MediaStreamTrack} [silence] WebKit also needs it to have sound.
 */
export function keepAwake(wanted, silence) {
  if (video && (!wanted || silence !== sound)) {
    video.srcObject = null;
    video.remove();
    video = undefined;
  }
  if (!wanted) return;
  sound = silence;
  video ??= tinyVideo(silence);
  if (video.paused && !document.hidden) video.play().catch(() => {}); // A tap tries again.
}

/** One frame of two pixels, which costs nothing to go on playing. @param {MediaStreamTrack} [silence] */
function tinyVideo(silence) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 2;
  const context = canvas.getContext("2d");
  const stream = canvas.captureStream();
  context?.fillRect(0, 0, 2, 2);
  if (silence) stream.addTrack(silence);
  const made = document.createElement("video");
  Object.assign(made, {
    className: "awake",
    muted: !silence,
    playsInline: true,
    srcObject: stream,
  });
  made.setAttribute("aria-hidden", "true");
  document.body.append(made);
  return made;
}
