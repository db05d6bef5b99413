import { $, show } from "./dom.js";
import { connect } from "./link.js";
import { drawSheet, FEWEST_ROWS, scrollToLatest } from "./sheet.js";

/** @param {Message<Sheet>} message */
function hear({ state, ended }) {
  if (ended) show($("status"), ended.join(". "));
  if (!state) return;
  const rows = Math.max(FEWEST_ROWS, ...state.columns.map(({ turns }) => turns.length));
  document.body.style.setProperty("--rows", `${rows}`);
  $("sheet").style.visibility = state.columns.length ? "" : "hidden";
  drawSheet(state);
  show($("status"), state.outcome ? "" : state.status);
  scrollToLatest();
}

connect(hear, () => show($("status"), "Waiting for the host"));
