// The game as it stood when the table began to enter something, and what has been entered since.

import { table } from "../table.js";
import { h } from "../ui/dom.js";
import { describe, scoreText } from "../words.js";

/** Plain values, so that it can be stored with a half-entered trick. */
export function basisNow() {
  const { hand, playing } = table.view;
  return { after: table.lastNumber, hand: playing ? hand : null };
}

export const hasMovedOn = (basis) => table.lastNumber !== basis.after;

function entriesSince({ after }) {
  const { version } = table.state;
  const stored = table.sync.acknowledged.copy.entries.slice(after, version);
  const unsent = table.outbox.items.filter((item) => item.after >= Math.max(after, version));
  return [...stored, ...unsent.map(({ entry }) => entry)];
}

/** Whether the cards that were on the table then are on it still. */
export function isSameDeal(basis) {
  const isRedeal = ({ type, action }) => type === "redeal" || action === "redeal";
  return basis.hand === basisNow().hand && !entriesSince(basis).some(isRedeal);
}

export function whatChanged(basis) {
  const lines = entriesSince(basis).map((entry) => h("li", describe(entry)));
  return [
    lines.length
      ? [h("p", gettext("Entered meanwhile:")), h("ul.entries", lines)]
      : h("p", gettext("An entry was taken back meanwhile.")),
    h("p", h("b", scoreText(table.view.shown_counts))),
  ];
}
