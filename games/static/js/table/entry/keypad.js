// The keys on which a hand's card points are entered. Values are in the rules' unit.

import { shieldButton } from "../../taps.js";
import { POINT, config, range, sum } from "../config.js";
import { changing, sideChips } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { fill, points, teamNames } from "../words.js";
import { DigitPad } from "./digits.js";

const PER_POINT = POINT / config.unit;
const LARGEST = config.keypad.most;

/** `names` gives whose totals they are, and `least` what recorded tricks already give each. */
export function newKeypad(values, names = teamNames, least = () => names().map(() => 0)) {
  return config.keypad.is_typed ? new DigitPad(values, names) : new Keypad(values, names, least);
}

/** What stands in for the button that saves, while a side is still to be typed. */
export function nextButton(keypad) {
  const { next = null } = keypad;
  if (next === null) return null;
  const label = fill(gettext("Next: %(side)s"), { side: keypad.names()[next] });
  return button(
    ".button.large.block.save",
    changing(() => keypad.choose(next)),
    label,
  );
}

class Keypad {
  #side = 0;

  constructor(values, names, least) {
    this.values = values ? [...values] : names().map(() => null);
    this.names = names;
    this.least = least;
  }

  get isBegun() {
    return this.values.some((value) => value !== null);
  }

  /** The entry, once the values add up. */
  get entry() {
    if (this.values.includes(null) || !config.sums.includes(sum(this.values))) return null;
    return { type: "hand", [PER_POINT > 1 ? "thirds" : "points"]: [...this.values] };
  }

  draw() {
    const names = this.names();
    if (names.length === 2) {
      return h(
        ".keypads",
        names.map((name, side) => h("fieldset", h("legend", name), this.#keys(side))),
      );
    }
    const choose = (side) => (this.#side = side);
    return [
      sideChips(names, this.#side, (side) => this.#shown(side), choose),
      h("fieldset.one-keypad", h("legend.visually-hidden", names[this.#side]), this.#keys(this.#side)),
    ];
  }

  #shown(side) {
    return this.values[side] === null ? "?" : points(this.values[side] * config.unit);
  }

  #keys(side) {
    const value = this.values[side];
    const whole = value === null ? null : value - (value % PER_POINT);
    const key = (label, isChosen, next, movesOn) =>
      button(
        ".key",
        changing(() => this.#set(side, next, movesOn)),
        { "aria-pressed": isChosen, disabled: !this.#fits(side, next) },
        label,
      );
    const wholeKey = (number) => {
      const lowest = range(PER_POINT)
        .map((part) => number * PER_POINT + part)
        .find((next) => this.#fits(side, next));
      return key(number, whole === number * PER_POINT, lowest, PER_POINT === 1);
    };
    const partKey = (part) =>
      key(
        `+${points(part)}`,
        whole !== null && value - whole === part,
        whole === null ? undefined : whole + part,
        true,
      );
    return [
      h(".keys", range(Math.floor(LARGEST / PER_POINT) + 1).map(wholeKey)),
      PER_POINT > 1 && h(".keys.parts", range(PER_POINT).map(partKey)),
    ];
  }

  #fits(side, value) {
    const least = this.least();
    return value >= least[side] && value <= LARGEST - sum(least) + least[side];
  }

  #set(side, value, movesOn) {
    this.values[side] = value;
    // One side's points follow from the others', where the hand has only one possible total.
    const others = range(this.values.length).filter((other) => other !== side);
    const open =
      others.length === 1
        ? others
        : others.filter((other) => this.values[other] === null || other === this.filled);
    if (open.length === 1) this.#complete(open[0]);
    const next = this.values.indexOf(null);
    if (!movesOn || next < 0) return;
    this.#side = next;
    shieldButton();
  }

  #complete(side) {
    const given = sum(this.values.filter((_value, other) => other !== side));
    const possible = config.sums.map((total) => total - given).filter((value) => value >= 0);
    if (possible.length === 1) [this.values[side], this.filled] = [possible[0], side];
    else if (!possible.includes(this.values[side])) this.values[side] = null;
  }
}
