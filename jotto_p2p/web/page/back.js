// The browser's Back button. Each screen and panel that Back can undo is an entry in its history.

let wanted = 0; // How many entries the page should have added.
let isReturning = false; // The page itself is going back, to drop entries that it no longer needs.

const depth = () => history.state?.depth ?? 0;

/** Call this after drawing. @param {number} layers How many things Back could undo now. */
export function keepHistoryAt(layers) {
  wanted = layers;
  if (isReturning) return;
  while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
  if (depth() > wanted) {
    isReturning = true;
    history.go(wanted - depth());
  }
}

/** @param {() => void} undo Is called when the player goes back, and must redraw. */
export function onBack(undo) {
  addEventListener("popstate", () => {
    const isPlayers = !isReturning && depth() < wanted;
    isReturning = false;
    if (isPlayers) undo();
    else keepHistoryAt(wanted);
  });
}
