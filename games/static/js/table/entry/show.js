// Cards put face up: to back a declaration, or to lay down the rest of the hand.

import { config } from "../config.js";
import { table } from "../table.js";
import { card, changing, pack, seatButtons, toggled } from "../ui/controls.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { declarationText, fill } from "../words.js";
import { cardsOf } from "./declare.js";
import { playedCards } from "./tricks.js";

export function showCards() {
  const doubted = table.view.declarations.filter(({ status }) => status !== "confirmed");
  const choice = (declaration) =>
    button(".button.large", () => showDeclared(declaration), declarationText(declaration));
  openSheet(gettext("Who shows cards?"), () => [doubted.map(choice), anySeat()]);
}

/** After a claim: an opponent who holds a declared card can prove the declaration false. */
export function showAnyCards() {
  const label = gettext("Show another player's cards");
  const choose = () => openSheet(gettext("Who shows cards?"), anySeat);
  return button(".button", choose, label);
}

const anySeat = () =>
  seatButtons((seat) => askCards({ type: "show", seat, cards: [] }, recordAndClose, playedCards()));

/** What was put face up, beside the finding that it bears on. */
export function shownCards({ shown = [], at_issue: atIssue }) {
  const face = (code) => card(code, atIssue.includes(code) ? "small marked" : "small");
  return shown.map(({ seat, cards }) =>
    h(
      ".stack.tight",
      h("p.fine", fill(gettext("Shown by %(name)s"), { name: table.name(seat) })),
      h("span.cards", cards.map(face)),
    ),
  );
}

/** Starts from the declared cards, unless the declaration leaves open which they are. */
export function showDeclared(declaration) {
  const declared = cardsOf(declaration);
  const played = playedCards();
  const areKnown = declared.length === config.declarations[declaration.kind];
  const cards = areKnown ? declared.filter((code) => !played.includes(code)) : [];
  askCards({ type: "show", seat: declaration.seat, cards }, recordAndClose, played);
}

export function layDown() {
  const { leader, tricks } = table.view;
  askCards(
    { type: "laydown", seat: leader, cards: [] },
    recordAndClose,
    playedCards(),
    config.tricks - tricks.length,
  );
}

export function askCards(entry, done, played = [], needed = null) {
  let { cards } = entry;
  const toggle = (code) => (cards = toggled(cards, code));
  const isLaydown = entry.type === "laydown";
  const title = isLaydown ? gettext("%(name)s lays down") : gettext("%(name)s shows");
  const label = isLaydown ? gettext("Give the verdict") : gettext("Save");
  const hint = needed
    ? fill(
        ngettext(
          "Tap the %(needed)s card still held.",
          "Tap the %(needed)s cards still held.",
          needed,
        ),
        { needed },
      )
    : gettext("Tap the cards that are shown.");
  openSheet(fill(title, { name: table.name(entry.seat) }), () => [
    h("p", hint),
    pack(changing(toggle), { played, chosen: cards }),
    mainButton(label, () => done({ ...entry, cards }), {
      disabled: needed ? cards.length !== needed : !cards.length,
    }),
  ]);
}
