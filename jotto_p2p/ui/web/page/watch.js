import { $, show } from "./dom.js";
import { connect } from "./link.js";
import { drawSheet, scrollToLatest } from "./sheet.js";

/** @param {Message<Sheet>} message */
function hear({ state, ended }) {
  if (ended) show($("status"), ended.join(". "));
  if (!state) return;
  drawSheet(state);
  show($("status"), state.outcome ? "" : state.status);
  scrollToLatest();
}

connect(hear, () => show($("status"), "Waiting for the host"));
