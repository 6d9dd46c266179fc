// The one dialog, in which the page asks one thing at a time.
// It records on the game that it showed when it opened. If that moves on, it says how, first.

import { modal } from "../../dialog.js";
import { morph } from "../../morph.js";
import { shieldNewScreen } from "../../taps.js";
import { basisNow, hasMovedOn, isSameDeal, whatChanged } from "../sync/stale.js";
import { table } from "../table.js";
import { holdBack, onBack } from "./back.js";
import { button, h, icon } from "./dom.js";

const dialog = modal(document.getElementById("sheet"));
let current = null;

/**
 * `draw` gives the content, and is called again whenever anything changes. A sheet that follows
 * another goes on with the same entry, and so keeps its basis.
 *
 * `onlyShows`: it records nothing itself, so it has no basis.
 * `anyHand`: its entry still makes sense once the hand in play is over.
 * `isDue`: says whether its entry still makes sense, where that does not depend on the hand.
 * `refresh`: fetches its content anew, if the table carries on after a change.
 */
export function openSheet(title, draw, options = {}) {
  const { fullScreen = false, onlyShows = false, anyHand = false, refresh } = options;
  const isDue = anyHand ? () => true : options.isDue;
  const basis = onlyShows ? null : (current?.basis ?? newBasis(isDue));
  current = { title, draw, basis, refresh };
  dialog.classList.toggle("full-screen", fullScreen);
  dialog.replaceChildren();
  drawSheet();
  if (!dialog.open) dialog.showModal();
  holdBack();
  dialog.querySelector("h2").focus();
  dialog.scrollTop = 0;
}

const newBasis = (isDue) => ({ ...basisNow(), isDue, question: table.sync.question });

export function closeSheet() {
  if (dialog.open) shieldNewScreen();
  current = null;
  dialog.close();
}

export function recordAndClose(entry, ...rest) {
  const after = current?.basis?.after;
  closeSheet();
  table.record(entry, { after });
  for (const next of rest) table.record(next, { continues: true });
}

export function mainButton(label, onclick, attributes = {}) {
  return button(".button.primary.large.block", onclick, attributes, label);
}

export function confirmSheet(title, explanation, label, entry) {
  openSheet(title, () => [h("p", explanation), mainButton(label, () => recordAndClose(entry))]);
}

export function needsConnection(title) {
  const sentence = gettext("This needs the connection. Try again when it is back.");
  openSheet(title, () => h("p.notice.warning", sentence), { onlyShows: true });
}

function drawSheet() {
  if (!current) return;
  const interruption = current.basis && interruptionOf(current.basis);
  const title = interruption ? gettext("The game has moved on") : current.title;
  const heading = h(
    ".sheet-head",
    h("h2", { id: "sheet-title", tabindex: -1 }, title),
    button(".button", closeSheet, { "aria-label": gettext("Close") }, icon("close")),
  );
  if (title !== current.shown) shieldNewScreen();
  current.shown = title;
  morph(dialog, h("", h(".stack", heading, interruption || current.draw())));
}

function interruptionOf(basis) {
  const { question, merge, acknowledged } = table.sync;
  const leave = gettext("Back to the game");
  if ((question && question !== basis.question) || merge.draft || acknowledged.lost) {
    const sentence = gettext("Answer the question on the page first. Nothing here was saved.");
    return [h("p.notice.warning", { role: "alert" }, sentence), mainButton(leave, closeSheet)];
  }
  if (!hasMovedOn(basis)) return null;
  const news = h(".notice.warning.stack.tight", { role: "alert" }, whatChanged(basis));
  if (basis.isDue ? basis.isDue() : isSameDeal(basis)) {
    return [
      news,
      button(".button.large", closeSheet, leave),
      mainButton(gettext("Carry on"), carryOn),
    ];
  }
  const sentence = basis.isDue
    ? gettext("What you began was not saved.")
    : gettext("What you began was for another hand, so it was not saved.");
  return [news, h("p", sentence), mainButton(leave, closeSheet)];
}

function carryOn() {
  current.basis = newBasis(current.basis.isDue);
  current.refresh?.();
  drawSheet();
}

table.addEventListener("change", drawSheet);
dialog.addEventListener("close", () => {
  if (!dialog.open) current = null;
});
onBack(() => {
  const wasOpen = dialog.open;
  closeSheet();
  return wasOpen;
});
