// A declaration: in one tap by its points, or in three with its player and its cards.

import { config, hasEntry } from "../config.js";
import { table } from "../table.js";
import { card, chip, seatButtons, suitSign } from "../ui/controls.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { combinationName, declarationText, fill } from "../words.js";
import { eldest } from "./opening.js";
import { reviewCorrection } from "./review.js";

/** With trumps, a hand has one declaration: the napoletana of whoever named them. */
export function mayDeclare() {
  const { declarations, declared } = table.view;
  return hasEntry("declaration") && !(hasEntry("trump") && declarations.length + declared.length);
}

/** They stay in place when it is too late, so that nothing moves under a finger. */
export function quickDeclarations(side) {
  const { view, state } = table;
  if (!hasEntry("declared") || !table.mayWrite || !view.playing) return null;
  const isEntitled = !hasEntry("trump") || side === table.sideOf(eldest());
  const isInTime = view.tricks.length <= state.rules.declare_until;
  const { three, four } = config.declarations;
  const quick = (points) =>
    button(
      ".button",
      () => table.record({ type: "declared", side, points }),
      {
        "aria-label": fill(gettext("+%(points)s declared by %(side)s"), {
          points,
          side: state.side_names[side],
        }),
        disabled: !(mayDeclare() && isEntitled && isInTime),
      },
      `+${points}`,
    );
  return h(".quick", (hasEntry("trump") ? [three] : [three, four]).map(quick));
}

export function declare() {
  if (hasEntry("trump")) return declareTrumps();
  // Just after a hand's totals, what is free in the new hand may be meant for the old one too.
  askDeclaration(place, () => table.view.declarations);
}

function declareTrumps() {
  const entry = { type: "declaration", seat: eldest(), kind: "napoletana", suit: table.view.trump };
  openSheet(gettext("Declare"), () => mainButton(declarationText(entry), () => place(entry)));
}

/** `made` gives the declarations not to offer. Another phone may add to them meanwhile. */
export function askDeclaration(done, made = () => []) {
  openSheet(gettext("Who declares?"), () =>
    seatButtons((seat) => askCombination(seat, made, done)),
  );
}

function askCombination(seat, made, done) {
  let missing = null;
  const isFree = ({ suit, rank }) =>
    !made().some((other) => other.seat === seat && (other.suit ?? other.rank) === (suit ?? rank));
  const tile = (combination) => {
    const entry = {
      type: "declaration",
      seat,
      ...combination,
      ...(combination.kind === "three" && missing && { missing }),
    };
    const fan = cardsOf(entry)
      .slice(0, config.declarations[entry.kind])
      .map((code) => card(code, "small"));
    return button(
      ".button.combination",
      () => done(entry),
      h("span.fanned", { "aria-hidden": true }, fan),
      combinationName(entry),
    );
  };
  const tiles = (combinations) => h(".pairs", combinations.filter(isFree).map(tile));
  const suitChip = (suit) =>
    chip(missing === suit, () => (missing = missing === suit ? null : suit), suitSign(suit));

  openSheet(fill(gettext("What does %(name)s declare?"), { name: table.name(seat) }), () => [
    tiles(Object.keys(config.suits).map((suit) => ({ kind: "napoletana", suit }))),
    h(
      "fieldset",
      h(
        "legend.helptext",
        gettext("For three of a kind, first tap the missing suit if it was named."),
      ),
      h(".chips", Object.keys(config.suits).map(suitChip)),
    ),
    tiles(
      config.honours.flatMap((rank) => [
        { kind: "three", rank },
        { kind: "four", rank },
      ]),
    ),
  ]);
}

/** The cards that a declaration speaks of. */
export function cardsOf({ kind, suit, rank, missing }) {
  if (kind === "napoletana") return config.honours.map((honour) => honour + suit);
  return Object.keys(config.suits)
    .filter((other) => other !== missing)
    .map((other) => rank + other);
}

function place(entry) {
  const { previous, tricks } = table.view;
  if (previous) askWhichHand(entry, previous);
  else if (tricks.length > table.state.rules.declare_until) offerInsertion(entry, tricks[0].entry);
  else recordAndClose(entry);
}

function askWhichHand(entry, previous) {
  openSheet(gettext("In which hand?"), () => [
    h("p", declarationText(entry)),
    mainButton(fill(gettext("Hand %(hand)s, now being played"), table.view), () =>
      recordAndClose(entry),
    ),
    button(
      ".button.large",
      () => reviewCorrection([{ before: previous.opening, with: entry }]),
      fill(gettext("Hand %(hand)s, just saved"), previous),
    ),
  ]);
}

function offerInsertion(entry, before) {
  openSheet(gettext("Was it declared in time?"), () => [
    h(
      "p",
      gettext("It is too late to declare now, but a missed entry can be inserted as a correction."),
    ),
    mainButton(gettext("Yes, insert it"), () => reviewCorrection([{ before, with: entry }])),
  ]);
}
