// Whether a hand is entered by its totals or trick by trick. The phone remembers the last choice.

import { hasEntry } from "../config.js";
import * as storage from "../sync/storage.js";
import { table } from "../table.js";
import { changing } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";

export function way() {
  if (!hasEntry("trick")) return "totals";
  const usual = table.view.tricks.length ? "tricks" : storage.read("way", "totals");
  return table.recall("way") ?? usual;
}

export const chooseWay = changing((chosen) => {
  table.remember("way", chosen);
  storage.write("way", chosen);
});

/** The way back to totals. A table of totals finds tricks in the menu. */
export function ways() {
  const tab = (chosen, label) =>
    button("", () => chooseWay(chosen), { "aria-pressed": chosen === way() }, label);
  return (
    way() === "tricks" &&
    h(".tabs", tab("totals", gettext("Totals")), tab("tricks", gettext("Trick by trick")))
  );
}
