// The pieces that several screens share: cards, players to choose from, chips and steppers.

import { config, range } from "../config.js";
import { table } from "../table.js";
import { fill, signalName } from "../words.js";
import { button, h, icon } from "./dom.js";

/** The same markup as templates/parts/card.html. */
export function card(code, classes = "") {
  return h("span.card", {
    class: classes,
    "data-card": code,
    role: "img",
    "aria-label": config.cards[code].name,
  });
}

/** All forty cards, suit by suit. `played` ones cannot be chosen. */
export function pack(onPick, { played = [], chosen } = {}) {
  const cardButton = ([code, { name }]) =>
    button(".card", () => onPick(code), {
      "data-card": code,
      "aria-label": name,
      "aria-pressed": chosen?.includes(code),
      disabled: played.includes(code),
    });
  return h(".pack", Object.entries(config.cards).map(cardButton));
}

export const suitSign = (suit) =>
  h("span.suit", { "data-suit": suit, role: "img", "aria-label": config.suits[suit] });

/** The list with this item added, or taken out if it is there. */
export function toggled(list, item, isSame = (other) => other === item) {
  return list.some(isSame) ? list.filter((other) => !isSame(other)) : [...list, item];
}

/** A chip that gives a seat's signal, or takes it back. */
export function signalChip(signals, signal, onChange, attributes = {}) {
  const isSame = ({ seat, kind }) => seat === signal.seat && kind === signal.kind;
  const toggle = changing(() => onChange(toggled(signals, signal, isSame)));
  const state = { "aria-pressed": signals.some(isSame), ...attributes };
  return button(".chip", toggle, state, signalName(signal.kind));
}

/** With `bySide`, an unnamed side has one button, which gives its first seat. */
export function seatButtons(onPick, bySide = false) {
  const { sides, side_names: names } = table.state;
  const seatButton = (seat) => {
    const pick = (label) => button(".button.large", () => onPick(seat), label);
    const side = table.sideOf(seat);
    if (bySide && table.isUnnamed(seat)) return sides[side][0] === seat && pick(names[side]);
    return pick(table.name(seat));
  };
  return h(".pairs", range(config.seats).map(seatButton));
}

/** A tap that changes what the page shows, and records nothing. */
export function changing(change) {
  return (...values) => {
    change(...values);
    table.redraw();
  };
}

export function chip(isChosen, onPick, ...content) {
  return button(".chip", changing(onPick), { "aria-pressed": isChosen }, content);
}

/** Whose points the keys take, with what each has so far. */
export function sideChips(names, chosen, shown, onPick) {
  const sideChip = (name, side) =>
    chip(side === chosen, () => onPick(side), name, h("b.taken", shown(side)));
  return h(".chips.sides", names.map(sideChip));
}

export function choices(legend, labels, chosen, onPick) {
  const chips = labels.map((label, index) => chip(index === chosen, () => onPick(index), label));
  return h("fieldset", h("legend", legend), h(".chips", chips));
}

export function stepper(what, value, most, onChange) {
  const step = (by, label, sign) =>
    button(
      ".button",
      changing(() => onChange(value + by)),
      { "aria-label": label, disabled: value + by < 0 || value + by > most },
      sign,
    );
  return h(
    ".stepper",
    step(-1, fill(gettext("%(what)s: one less"), { what }), "−"),
    h("output", { "aria-label": what }, value),
    step(1, fill(gettext("%(what)s: one more"), { what }), "+"),
  );
}

/** A line of a menu, which leads to a page if `target` is an address. */
export function menuItem(iconName, label, target) {
  const content = [icon(iconName), h("span", label)];
  return h(
    "li",
    typeof target === "string"
      ? h("a.item", { href: target }, content)
      : button(".item", () => target(), content),
  );
}

export const asking = (title, ...content) =>
  h("section.panel.stack.asking", h("h2", title), content);

export function notice(tone, title, ...content) {
  return h("section.notice.stack.tight", { class: tone }, h("h2", title), content);
}
