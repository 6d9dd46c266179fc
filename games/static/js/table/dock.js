// The bar under the thumb: what became of the last entry, undo, declare, claim and the rest.

import { claim } from "./claim.js";
import { declare } from "./declare.js";
import { button, h, icon } from "./dom.js";
import { findingsAlert } from "./findings.js";
import { guide } from "./guide.js";
import { openMore } from "./more.js";
import { table } from "./table.js";
import { hasCardsDown, takeBackCard } from "./tricks.js";
import { describe, fill, handName, scoreLine } from "./words.js";

export function dock(byTricks) {
  const { view, state } = table;
  const isInPlay = view.playing && !view.awaitsVerdict;
  const undo = () => (byTricks && takeBackCard()) || table.amend(null);
  const canUndo = view.undo || (byTricks && hasCardsDown());
  return h(
    ".dock",
    view.playing &&
      view.time_called &&
      h(
        "p.last-hand",
        { role: "status" },
        icon("clock"),
        " ",
        gettext("Time! This hand is the last."),
      ),
    view.playing && findingsAlert(),
    receipt(),
    h(
      ".dock-buttons",
      button(".button", undo, { disabled: !canUndo }, icon("undo"), gettext("Undo")),
      isInPlay &&
        state.rules.declarations &&
        button(".button", declare, icon("plus"), gettext("Declare")),
      isInPlay && view.can_claim && button(".button.brass", claim, icon("cup"), gettext("Fuori!")),
      button(".button", openMore, icon("more"), gettext("More")),
    ),
  );
}

function receipt() {
  const line = (classes, iconName, text) =>
    h("p.receipt", { role: "status", class: classes }, text && [icon(iconName), " ", text]);
  const unsent = table.outbox.items.at(-1);
  if (unsent) {
    const values = { entry: unsentText(unsent.entry) };
    if (table.courier.reachable)
      return line("waiting", "clock", fill(gettext("Sending: %(entry)s"), values));
    return line("waiting late", "clock", fill(gettext("Not sent: %(entry)s"), values));
  }
  if (table.isStale) return line("late", "clock", gettext("No connection. You can go on scoring."));
  // "Saved" is said only of what the server's own state holds.
  return line(
    "saved",
    "check",
    table.state.undo && fill(gettext("Saved: %(entry)s"), { entry: savedText() }),
  );
}

// With the sides' names, a hand's points would not fit on the line.
function unsentText(entry) {
  if (entry.type !== "hand") return describe(entry);
  return scoreLine((entry.thirds ?? entry.points).map((value) => value * guide.unit));
}

function savedText() {
  const {
    undo,
    hands,
    offers: { previous },
  } = table.state;
  if (previous?.totals !== undo.entry) return undo.text;
  return `${scoreLine(hands[previous.hand - 1].card_thirds)} (${handName(previous.hand)})`;
}
