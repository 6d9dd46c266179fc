// Corrects a trick. Choosing a card from another trick swaps the two, so both change in one step.

import { config, range } from "../config.js";
import { seatAfter } from "../sync/forecast.js";
import { table } from "../table.js";
import { card, changing, choices, pack, signalChip } from "../ui/controls.js";
import { mainButton, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill } from "../words.js";

const copyOf = (trick) => ({ ...trick, cards: [...trick.cards] });

/** `leader` is null if it is not known; `beside` are the history's other tricks of that hand. */
export function askTrick(entry, leader, beside, done) {
  const trick = copyOf(entry);
  const others = beside.map((row) => ({ entry: row.number, with: copyOf(row.current) }));
  const swapped = () =>
    others.filter(
      (change, index) => String(change.with.cards) !== String(beside[index].current.cards),
    );
  const seatOf = (turn) =>
    (trick.leader ?? leader) === null ? null : seatAfter(trick.leader ?? leader, turn);
  let chosen = 0;

  function put(code) {
    const old = trick.cards[chosen];
    const holder = [trick, ...others.map((change) => change.with)].find(({ cards }) =>
      cards.includes(code),
    );
    if (holder && !old) return;
    if (holder) holder.cards[holder.cards.indexOf(code)] = old;
    trick.cards[chosen] = code;
    if (trick.cards.length < config.seats) chosen = trick.cards.length;
  }

  const slot = (turn) =>
    button(
      ".slot",
      changing(() => (chosen = turn)),
      { "aria-pressed": turn === chosen, disabled: turn > trick.cards.length },
      trick.cards[turn] ? card(trick.cards[turn]) : h("span.card.blank"),
      h("span.who", seatOf(turn) === null ? turn + 1 : table.name(seatOf(turn))),
    );

  const signal = (kind) =>
    signalChip(trick.signals ?? [], { seat: seatOf(chosen), kind }, (all) => (trick.signals = all));

  openSheet(gettext("Tap a place, then its card"), () => [
    h(".slots", range(config.seats).map(slot)),
    pack(changing(put), { chosen: trick.cards }),
    swapped().map((change) =>
      h(
        "p.notice.info",
        fill(
          gettext("The card changes places with one in entry %(entry)s, which is corrected too."),
          change,
        ),
      ),
    ),
    h(
      "details.more",
      h("summary", gettext("Signals and lead")),
      h(
        ".stack",
        seatOf(chosen) !== null &&
          h(
            "fieldset",
            h("legend", table.name(seatOf(chosen))),
            h(".chips", config.signals.map(signal)),
          ),
        choices(
          gettext("Who led?"),
          table.state.short_names,
          seatOf(0),
          (seat) => (trick.leader = seat),
        ),
      ),
    ),
    mainButton(gettext("Continue"), () => done(trick, swapped()), {
      disabled: trick.cards.length < config.seats,
    }),
  ]);
}
