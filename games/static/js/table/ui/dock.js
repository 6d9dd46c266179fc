// The bar under the thumb: what became of the last entry, undo, declare, claim and the rest.

import { POINT, config, hasEntry } from "../config.js";
import { claim } from "../entry/claim.js";
import { declare, mayDeclare } from "../entry/declare.js";
import { lacksTrump } from "../entry/opening.js";
import { nextGameWarning } from "../entry/review.js";
import { hasCardsDown, takeBackCard } from "../entry/tricks.js";
import { findingsAlert } from "../score/findings.js";
import { table } from "../table.js";
import { fill, handName, scoreLine, shortText } from "../words.js";
import { changing } from "./controls.js";
import { closeSheet, mainButton, openSheet } from "./dialog.js";
import { button, h, icon } from "./dom.js";
import { openMore } from "./menu.js";

export function dock(byTricks) {
  const { view } = table;
  const isInPlay = view.playing && !view.awaitsVerdict;
  const takeBack = () => (byTricks && takeBackCard()) || table.amend(null);
  const undo = () => (table.state.tournament?.next_begun ? askFirst(takeBack) : takeBack());
  const canUndo = table.mayUndo || (byTricks && hasCardsDown());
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
      isInPlay && byTricks && hasEntry("declaration") && declareButton(),
      isInPlay && view.can_claim && claimButton(),
      button(".button", () => openMore(byTricks), icon("more"), gettext("More")),
    ),
  );
}

function askFirst(takeBack) {
  const anyway = () => {
    closeSheet();
    takeBack();
  };
  openSheet(gettext("Undo"), () => [
    h("p", h("b", table.view.undo?.text)),
    nextGameWarning(),
    mainButton(gettext("Back to the game"), closeSheet),
    button(".button.large", anyway, gettext("Undo it anyway")),
  ]);
}

function declareButton() {
  const attributes = { disabled: !mayDeclare() || lacksTrump() };
  return button(".button", declare, attributes, icon("plus"), gettext("Declare"));
}

// It stands out only once this hand's cards could take a side to the target.
function claimButton() {
  const { shown_counts: counts, target } = table.view;
  const isNear = Math.max(...counts) + config.keypad.most * config.unit >= target * POINT;
  return button(isNear ? ".button.brass" : ".button", claim, icon("cup"), gettext("Fuori!"));
}

function overruledAlert() {
  const { overruled } = table.sync;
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
    if (table.sync.reachable)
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

function savedText() {
  const {
    undo,
    hands,
    offers: { previous },
  } = table.state;
  if (previous?.totals !== undo.entry || isCorrection(undo)) return undo.text;
  return `${scoreLine(hands[previous.hand - 1].card_thirds)} (${handName(previous.hand)})`;
}
