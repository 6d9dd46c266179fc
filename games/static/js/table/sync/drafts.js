// A hand's totals or a trick, half entered. Each belongs to the deal and the trick that it was
// begun for: once the game has left those, it is dropped, and the table is told why.

import { newKeypad } from "../entry/keypad.js";
import { table } from "../table.js";
import { h } from "../ui/dom.js";
import { teamNames } from "../words.js";
import { basisNow, hasMovedOn, isSameDeal, whatChanged } from "./stale.js";

let totals = null;
let dropped = null;

export function handDraft() {
  // Until a key is tapped, there is nothing to be out of date.
  if (!totals?.keypad.isBegun) {
    const names = () => teamNames(table.view.partners);
    const keypad = totals?.keypad ?? newKeypad(null, names, () => table.view.least);
    totals = { basis: basisNow(), keypad };
  }
  return totals.keypad;
}

export function clearHandDraft() {
  totals = null;
}

/** The cards and signals of the trick being played. They survive a reload. */
export function trickDraft() {
  const kept = table.recall("trick");
  return kept && isDue(kept) ? kept : { cards: [], signals: [] };
}

/** `place` is needed only for a trick that is being reopened, and so is not due yet. */
export function keepTrickDraft({ cards, signals }, place = {}) {
  const { hand = table.view.hand, tricks = table.view.tricks.length } = place;
  table.remember("trick", { basis: { ...basisNow(), hand }, tricks, cards, signals });
}

export function clearTrickDraft() {
  table.remember("trick", null);
}

const isDue = ({ basis, tricks }) =>
  Boolean(basis) && isSameDeal(basis) && tricks === table.view.tricks.length;

/** Call it before each drawing. */
export function dropOutdatedDrafts() {
  const trick = table.recall("trick");
  if (trick?.basis && hasMovedOn(trick.basis) && !isDue(trick)) {
    clearTrickDraft();
    if (trick.cards.length) tell(trick.basis, gettext("The cards that you tapped were not saved"));
  }
  if (totals?.keypad.isBegun && !isSameDeal(totals.basis)) {
    tell(totals.basis, gettext("The points that you tapped were not saved"));
    clearHandDraft();
  }
}

function tell(basis, title) {
  const isOwnDoing = table.outbox.items.length > 0 || table.lastNumber < basis.after;
  if (!isOwnDoing) dropped = { title, basis };
}

/** It lies over the top of the page until the next tap, so it moves no key. */
export function droppedDraft() {
  return (
    dropped &&
    h(
      ".notice.warning.stack.tight.dropped",
      { role: "alert" },
      h("h2", dropped.title),
      whatChanged(dropped.basis),
    )
  );
}

function dismiss() {
  if (!dropped) return;
  dropped = null;
  table.redraw();
}

addEventListener("click", dismiss);
