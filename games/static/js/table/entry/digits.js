// The keys on which a hand's points are typed, where they are too many for a key each.

import { POINT, config } from "../config.js";
import { changing, sideChips } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { points } from "../words.js";

export class DigitPad {
  #side = 0;
  /** What has been typed for that side since it was chosen, so that a new number replaces the old. */
  #text = "";

  constructor(values, names) {
    this.names = names;
    this.values = values ? [...values] : names().map(() => null);
  }

  get isBegun() {
    return this.#text !== "" || this.values.some((value) => value !== null);
  }

  get entry() {
    return this.values.includes(null) ? null : { type: "hand", points: [...this.values] };
  }

  /** The side to go on to once this one has its number, or null. */
  get next() {
    const side = this.values.indexOf(null);
    return side >= 0 && this.values[this.#side] !== null ? side : null;
  }

  choose(side) {
    this.#side = side;
    this.#text = "";
  }

  draw() {
    const names = this.names();
    const key = (label, text, attributes = {}) =>
      button(
        ".key",
        changing(() => this.#type(text)),
        { disabled: !fits(text), ...attributes },
        label,
      );
    const digit = (number) => key(number, `${this.#text}${number}`);
    const current = this.#text || String(this.values[this.#side] ?? "");
    const turned = current.startsWith("-") ? current.slice(1) : `-${current}`;
    const keys = [
      [1, 2, 3].map(digit),
      key("←", current.slice(0, -1), { "aria-label": gettext("Delete the last digit") }),
      [4, 5, 6].map(digit),
      config.keypad.least < 0 ? key("±", turned, { "aria-label": gettext("Minus") }) : h("span"),
      [7, 8, 9, 0].map(digit),
    ];
    return [
      sideChips(names, this.#side, (side) => this.#shown(side), (side) => this.choose(side)),
      h("fieldset", h("legend.visually-hidden", names[this.#side]), h(".keys.digits", keys)),
    ];
  }

  #shown(side) {
    if (side === this.#side && this.#text === "-") return "−";
    return this.values[side] === null ? "?" : points(this.values[side] * POINT);
  }

  #type(text) {
    const value = /\d/.test(text) ? Number(text) || 0 : null;
    this.#text = text;
    if (config.has_fixed_sum) this.values.fill(value === null ? null : config.keypad.most - value);
    this.values[this.#side] = value;
  }
}

const fits = (text) => !(Math.abs(Number(text)) > config.keypad.most);
