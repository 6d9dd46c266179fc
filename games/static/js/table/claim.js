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
        stepper(label, pile[field], guide.pile[field], (value) => (pile[field] = value)),
      ),
    );
  const side = table.state.side_names[table.sideOf(entry.seat)];
  openSheet(gettext("Count the pile"), () => [
    h("p", fill(gettext("Count the cards taken in this hand by %(side)s."), { side })),
    counter("aces", gettext("Aces"), ["AD"]),
    counter("others", gettext("3s, 2s, figures"), ["3C", "2S", "KB"]),
    stakes(entry),
    mainButton(gettext("Give the verdict"), () => done({ ...entry, pile })),
  ]);
}
