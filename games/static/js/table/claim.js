// "Fuori!": who claims, and the pile if the tricks do not tell it.

import { card, seatButtons, stepper } from "./controls.js";
import { button, h } from "./dom.js";
import { guide } from "./guide.js";
import { mainButton, openSheet, recordAndClose } from "./sheet.js";
import { table } from "./table.js";
import { fill } from "./words.js";

export function claim() {
  askClaim(recordAndClose, table.view.tricks.length > 0);
}

export function askClaim(done, hasTricks) {
  const next = hasTricks ? askAboutTricks : askPile;
  openSheet(gettext("Who claims?"), () =>
    seatButtons((seat) => next({ type: "claim", seat }, done)),
  );
}

function stakes({ seat }) {
  const { rules } = table.state;
  const sentence =
    rules.wrong_claim === "hand"
      ? gettext("%(name)s claims %(target)s. A wrong claim loses the hand.")
      : gettext("%(name)s claims %(target)s. A wrong claim loses the game.");
  return h("p.notice.warning", fill(sentence, { name: table.name(seat), target: rules.target }));
}

function askAboutTricks(entry, done) {
  openSheet(gettext("Is every trick entered?"), () => [
    stakes(entry),
    mainButton(gettext("Yes, give the verdict"), () => done(entry)),
    button(".button.large", () => askPile(entry, done), gettext("No, count the pile")),
  ]);
}

function askPile(entry, done) {
  const pile = { aces: 0, others: 0 };
  openSheet(gettext("Count the pile"), () => [
    pileCounter(table.sideOf(entry.seat), pile),
    stakes(entry),
    mainButton(gettext("Give the verdict"), () => done({ ...entry, pile })),
  ]);
}

/** Steppers that change `pile` in place. */
export function pileCounter(side, pile, least = { aces: 0, others: 0 }, most = guide.pile) {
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
        stepper(label, pile[field], most[field], (value) => (pile[field] = Math.max(value, least[field]))),
      ),
    );
  const sentence = gettext("Count the cards taken in this hand by %(side)s.");
  return [
    h("p", fill(sentence, { side: table.state.side_names[side] })),
    counter("aces", gettext("Aces"), ["AD"]),
    counter("others", gettext("3s, 2s, figures"), ["3C", "2S", "KB"]),
  ];
}

/** What to offer when a correction would leave a claim with nothing to be judged by. */
export function mendUncountedClaim(changes, review) {
  const isLeftAlone = ({ entry }) => !changes.some((change) => change.entry === entry);
  const [claim] = table.state.claims.filter((each) => !each.has_pile && isLeftAlone(each)).slice(-1);
  if (!claim) return null;
  const replaceBy = (entry) => review([...changes, { entry: claim.entry, with: entry }]);
  return [
    mainButton(gettext("Count the pile"), () =>
      askPile({ type: "claim", seat: claim.seat }, replaceBy),
    ),
    button(".button", () => replaceBy(null), gettext("Strike the claim out too")),
  ];
}
