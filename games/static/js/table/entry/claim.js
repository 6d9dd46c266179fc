// "Fuori!": who claims, and the pile if the tricks do not tell it.

import { config } from "../config.js";
import { table } from "../table.js";
import { card, changing, pack, seatButtons, stepper, toggled } from "../ui/controls.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill } from "../words.js";
import { playedCards } from "./tricks.js";

export function claim() {
  askClaim(recordAndClose, table.view.tricks.length > 0, playedCards());
}

/** `played` cards cannot be added as sure ones. */
export function askClaim(done, hasTricks, played = []) {
  const next = hasTricks ? askAboutTricks : askPile;
  const bySide = !hasTricks && table.state.rules.claims !== "sure_cards";
  openSheet(gettext("Who claims?"), () =>
    seatButtons((seat) => next({ type: "claim", seat }, done, played), bySide),
  );
}

function stakes({ seat }) {
  const { rules } = table.state;
  const sentence =
    rules.wrong_claim === "hand"
      ? gettext("%(name)s claims %(target)s. A wrong claim loses the hand.")
      : gettext("%(name)s claims %(target)s. A wrong claim loses the game.");
  const { target } = table.view;
  return h("p.notice.warning", fill(sentence, { name: table.claimant(seat), target }));
}

/** A fold that changes the entry's `cards` in place. */
export function sureCards(entry, played) {
  if (table.state.rules.claims !== "sure_cards") return null;
  const { cards = [] } = entry;
  const toggle = (code) => {
    entry.cards = toggled(cards, code);
    if (!entry.cards.length) delete entry.cards;
  };
  const names = cards.map((code) => config.cards[code].name).join(", ");
  return h(
    "details.more",
    h(
      "summary",
      names ? fill(gettext("Sure cards: %(names)s"), { names }) : gettext("Add sure cards"),
    ),
    h(
      ".stack.tight",
      h("p", gettext("Tap the cards still held that are sure to take a trick.")),
      pack(changing(toggle), { played, chosen: cards }),
    ),
  );
}

function askAboutTricks(entry, done, played) {
  openSheet(gettext("Is every trick entered?"), () => [
    sureCards(entry, played),
    stakes(entry),
    mainButton(gettext("Yes, give the verdict"), () => done(entry)),
    button(".button.large", () => askPile(entry, done, played), gettext("No, count the pile")),
  ]);
}

export function askPile(entry, done, played = []) {
  const pile = { aces: 0, others: 0 };
  openSheet(gettext("Count the pile"), () => [
    pileCounter(table.sideOf(entry.seat), pile),
    sureCards(entry, played),
    stakes(entry),
    mainButton(gettext("Give the verdict"), () => done({ ...entry, pile })),
  ]);
}

/** Steppers that change `pile` in place. */
export function pileCounter(side, pile, least = { aces: 0, others: 0 }, most = config.pile) {
  const counter = (field, label, examples) =>
    h(
      ".panel.stack.tight",
      h("b", label),
      h(
        ".row.spread",
        h(
          "span.fanned",
          { "aria-hidden": true },
          examples.map((code) => card(code, "small")),
        ),
        stepper(
          label,
          pile[field],
          most[field],
          (value) => (pile[field] = Math.max(value, least[field])),
        ),
      ),
    );
  const sentence = gettext("Count the cards taken in this hand by %(side)s.");
  return [
    h("p", fill(sentence, { side: table.state.side_names[side] })),
    counter("aces", gettext("Aces"), ["AD"]),
    counter("others", gettext("3s, 2s, figures"), ["3C", "2S", "KB"]),
  ];
}

const countButton = (claim, done) =>
  mainButton(gettext("Count the pile"), () => askPile(claim, done));

/** What to offer when a correction would leave a claim with nothing to be judged by. */
export function mendUncountedClaim(changes, review) {
  const own = changes.find((change) => change.with?.type === "claim" && !change.with.pile);
  const counted = (entry) => changes.map((each) => (each === own ? { ...own, with: entry } : each));
  if (own) return countButton(own.with, (entry) => review(counted(entry)));
  const isLeftAlone = ({ entry }) => !changes.some((change) => change.entry === entry);
  const [claim] = table.state.claims
    .filter((each) => !each.entered?.pile && isLeftAlone(each))
    .slice(-1);
  if (!claim) return null;
  const replaceBy = (entry) => review([...changes, { entry: claim.entry, with: entry }]);
  return [
    countButton({ type: "claim", seat: claim.seat }, replaceBy),
    button(".button", () => replaceBy(null), gettext("Strike the claim out too")),
  ];
}
