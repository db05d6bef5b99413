// Controls that keep up with two thumbs.
//
// A browser sends no click when two touches overlap, or when a finger slides. So these controls act
// on the touch itself, and the click that may follow it is dropped. A click that follows no such
// touch comes from a mouse, a keyboard or a screen reader, and acts as usual.

const ECHO_MILLISECONDS = 300;

/** @type {Set<number>} The fingers that are down, and have acted. */
const acted = new Set();
let echoUntil = 0;

/** For a key, which acts as it is touched. @param {() => void} deed @returns {Props} */
export function onTouch(deed) {
  return { onclick: deed, onpointerdown: byFinger(deed) };
}

/** For a tile in a list, which waits to see that the finger isn't scrolling. @param {() => void} deed @returns {Props} */
export function onLift(deed) {
  return { onclick: deed, onpointerup: byFinger(deed) };
}

/** @param {() => void} deed */
function byFinger(deed) {
  return (/** @type {PointerEvent} */ event) => {
    const control = /** @type {Element} */ (event.currentTarget);
    if (event.pointerType === "mouse" || control.matches(":disabled")) return;
    if (event.type === "pointerup" && !isOver(control, event)) return;
    acted.add(event.pointerId);
    deed();
  };
}

/** @param {Element} control @param {PointerEvent} event */
function isOver(control, { clientX, clientY }) {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  const slack = width / 2;
  const isBetween = left - slack < clientX && clientX < right + slack;
  return isBetween && top - slack < clientY && clientY < bottom + slack;
}

export function dropEchoes() {
  addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    echoUntil = acted.delete(pointerId) ? timeStamp + ECHO_MILLISECONDS : 0;
  });
  addEventListener("pointercancel", ({ pointerId }) => acted.delete(pointerId));
  addEventListener("keydown", () => (echoUntil = 0));
  addEventListener("click", dropIfEcho, { capture: true });
}

/** @param {MouseEvent} event */
function dropIfEcho(event) {
  if (event.timeStamp >= echoUntil) return;
  event.stopPropagation();
  event.preventDefault();
}
