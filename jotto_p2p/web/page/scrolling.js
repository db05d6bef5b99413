// How the columns of guesses scroll. The row being typed stays in sight by itself, in `sheet.css`.

/** @type {WeakMap<Element, {filled: number, top: number, height: number, width: number}>} */
const followed = new WeakMap();

/**
 * Keep a list's latest row in sight. Someone who has scrolled up is left to think in peace, until
 * they guess or turn the phone.
 * @param {number} filled @param {boolean} isOwn
 * @returns {(list: HTMLElement) => void}
 */
export function follow(filled, isOwn) {
  return (list) => {
    const before = followed.get(list) ?? { filled, top: 0, height: 0, width: 0 };
    const height = list.clientHeight;
    const width = innerWidth;
    const mustFollow = (isOwn && filled !== before.filled) || width !== before.width;
    if (!mustFollow && before.filled === filled && before.height === height) return;
    const top = Math.max(0, Math.ceil(filled * rowHeight(list)) - height);
    const hasScrolledUp = list.scrollTop < Math.min(before.top, top) - 2;
    if (mustFollow || !hasScrolledUp) list.scrollTop = top;
    followed.set(list, { filled, top, height, width });
  };
}

/** Whether one of the player's own guesses can't be seen just now. @param {number} at From 0. */
export function isOutOfSight(at) {
  const list = document.querySelector(".column ol");
  if (!list) return false;
  const row = rowHeight(list);
  const middle = (at + 0.5) * row - list.scrollTop;
  return middle < 0 || middle > list.clientHeight - row;
}

/** @param {Element} list */
function rowHeight(list) {
  return list.firstElementChild?.getBoundingClientRect().height ?? 0;
}
