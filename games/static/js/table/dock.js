// The bar under the thumb: what became of the last entry, undo, declare, claim and the rest.

import { claim } from "./claim.js";
import { declare } from "./declare.js";
import { button, h, icon } from "./dom.js";
import { openMore } from "./more.js";
import { table } from "./table.js";
import { hasCardsDown, takeBackCard } from "./tricks.js";
import { describe, fill } from "./words.js";

export function dock(byTricks) {
  const { view, state } = table;
  const isInPlay = view.playing && !view.awaitsVerdict;
  const undo = () => (byTricks && takeBackCard()) || table.amend(null);
  const canUndo = view.undo || (byTricks && hasCardsDown());
  return h(
    ".dock",
    receipt(),
    h(
      ".dock-buttons",
      button(".button", undo, { disabled: !canUndo }, icon("undo"), gettext("Undo")),
      isInPlay && state.rules.declarations && button(".button", declare, icon("plus"), gettext("Declare")),
      isInPlay && view.can_claim && button(".button.brass", claim, icon("cup"), gettext("Fuori!")),
      button(".button", openMore, icon("more"), gettext("More")),
    ),
  );
}

// "Saved" is said only of what the server's own state holds.
function receipt() {
  const unsent = table.outbox.items.at(-1);
  const saved = table.state.undo;
  const line = (tone, iconName, sentence, entry) => [h("span", { class: tone }, icon(iconName)), " ", fill(sentence, { entry })];
  const waiting = table.courier.reachable ? gettext("Sending: %(entry)s") : gettext("Not sent: %(entry)s");
  const content = unsent ? line("waiting", "clock", waiting, describe(unsent.entry)) : saved && line("saved", "check", gettext("Saved: %(entry)s"), saved.text);
  return h("p.receipt", { role: "status", class: unsent && !table.courier.reachable ? "late" : "" }, content);
}
