// The pieces that several screens share: cards, players to choose from, chips and steppers.

import { button, h, icon } from "./dom.js";
import { guide, range } from "./guide.js";
import { table } from "./table.js";
import { fill } from "./words.js";

/** The same markup as templates/parts/card.html. */
export function card(code, classes = "") {
  return h("span.card", {
    class: classes,
    "data-card": code,
    role: "img",
    "aria-label": guide.cards[code].name,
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
  return h(".pack", Object.entries(guide.cards).map(cardButton));
}

export function seatButtons(onPick) {
  const seatButton = (seat) => button(".button.large", () => onPick(seat), table.name(seat));
  return h(".pairs", range(guide.seats).map(seatButton));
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

export function notice(tone, title, ...content) {
  return h("section.notice.stack.tight", { class: tone }, h("h2", title), content);
}
