// Who sits where and who deals, drawn as the table seen from the first seat.

import { table } from "../table.js";
import { h } from "../ui/dom.js";

export function seating() {
  const { players, sides } = table.state;
  // Where the 4 of coins leads, neither is known until the cards are dealt.
  const { dealer, leader, tricks } = table.view.asks_first_lead ? {} : table.view;
  const seat = (name, index) =>
    h(
      "li",
      { class: sides.length === 2 ? `side-${table.sideOf(index)}` : "" },
      h("b", name),
      index === dealer && h("span.badge.warning", gettext("deals")),
      index === leader && !tricks.length && h("span.badge.success", gettext("leads")),
    );
  return h(
    ".stack.tight",
    h("ol.felt.seating", { "data-seats": players.length }, players.map(seat)),
    h("p.muted.center", gettext("Play goes round to the right.")),
  );
}
