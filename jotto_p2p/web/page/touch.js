// Controls that keep up with two thumbs.
//
// A browser sends no click when two touches overlap, or when a finger slides. So a key acts as a
// finger lands on it, and takes a click only from something else: a mouse, a keyboard or a screen
// reader. A tile may be touched to scroll, or to stop a scroll, so it waits for the browser's click.
let byFinger = false; // What was last used.
let touchesOverlap = false;

export function watchFingers() {
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", () => (byFinger = false), { capture: true });
}

/** A screen reader's pointer has no size, and may not be over what it clicks. @param {PointerEvent} event */
function notePointer({ pointerType, width, height, isPrimary }) {
  byFinger = pointerType !== "mouse" && (width >= 1 || height >= 1);
  touchesOverlap = byFinger && !isPrimary;
}

/** For a key. @param {() => void} deed @returns {Props} */
export function onTouch(deed) {
  /** @param {PointerEvent} event */
  function onpointerdown({ currentTarget }) {
    if (byFinger && !(/** @type {Element} */ (currentTarget).matches(":disabled"))) deed();
  }
  return { onpointerdown, onclick: () => byFinger || deed() };
}

/** For a tile in a list that scrolls. @param {() => void} deed @returns {Props} */
export function onLift(deed) {
  return { onpointerup: () => touchesOverlap && deed(), onclick: () => touchesOverlap || deed() };
}
