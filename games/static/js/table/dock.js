// The bar under the thumb: what became of the last entry, undo, declare, claim and the rest.

import { claim } from "./claim.js";
import { changing } from "./controls.js";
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
    overruledAlert(),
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

function overruledAlert() {
  const { overruled } = table.courier;
  const sentence = ({ was, now }) => {
    const values = { was: was && shortText(was), now: now && shortText(now) };
    if (!was) return fill(gettext("Another phone brought back: %(now)s"), values);
    if (!now) return fill(gettext("Another phone took out: %(was)s"), values);
    return fill(gettext("Another phone changed %(was)s to %(now)s"), values);
  };
  const lines = overruled.lines.map((line) => h("span.line", sentence(line)));
  const dismiss = changing(() => overruled.dismiss());
  return (
    lines.length > 0 &&
    button(".alert.overruled", dismiss, icon("phone"), h("span", lines), h("b", gettext("OK")))
  );
}

function receipt() {
  const line = (classes, iconName, text) =>
    h("p.receipt", { role: "status", class: classes }, text && [icon(iconName), " ", text]);
  const unsent = table.outbox.items.pop();
  const undoneLine = (classes, entry) =>
    line(`${classes} whole`, "undo", fill(gettext("Undone: %(entry)s"), { entry }));
  if (table.withdrawn) return undoneLine(unsent ? "waiting" : "", shortText(table.withdrawn));
  if (unsent) {
    const values = { entry: unsentText(unsent) };
    if (table.courier.reachable)
      return line("waiting", "clock", fill(gettext("Sending: %(entry)s"), values));
    return line("waiting late", "clock", fill(gettext("Not sent: %(entry)s"), values));
  }
  if (table.isStale) return line("late", "clock", gettext("No connection. You can go on scoring."));
  if (table.state.undone) return undoneLine("saved", table.state.undone);
  // "Saved" is said only of what the server's own state holds.
  return line(
    isCorrection(table.state.undo) ? "saved whole" : "saved",
    "check",
    table.state.undo && fill(gettext("Saved: %(entry)s"), { entry: savedText() }),
  );
}

const isCorrection = (undo) => undo?.changes?.some((change) => change.entry !== undo.entry);

function unsentText({ entry, takesBack }) {
  if (!takesBack) return shortText(entry);
  const text = takesBack.type ? shortText(takesBack) : takesBack;
  return fill(gettext("Undo of: %(entry)s"), { entry: text });
}

// With the sides' names, a hand's points would not fit on the line.
function shortText(entry) {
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
