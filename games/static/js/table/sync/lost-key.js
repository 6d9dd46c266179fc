// What to do when the server will not take this phone's key. Only the desk's doing is blamed on it.

import { table } from "../table.js";
import { fetchJson } from "./api.js";

const ASK_AGAIN_MS = 5000;

let isShutOut = false;
let askedAt = 0;

export function keylessAdvice() {
  const { tournament } = table.state;
  if (!tournament) {
    return gettext("Ask a phone that scores this game to show its code, and scan it.");
  }
  if (Date.now() - askedAt > ASK_AGAIN_MS) ask(tournament);
  return isShutOut
    ? gettext("The desk has shut it out. Ask at the desk.")
    : gettext("Scan the table's card again to carry on. Entries that are not sent yet are kept.");
}

async function ask({ match_url: match }) {
  askedAt = Date.now();
  const answer = await fetchJson(`${match}/phone`);
  if (!answer) return;
  isShutOut = answer.shut_out;
  table.redraw();
}
