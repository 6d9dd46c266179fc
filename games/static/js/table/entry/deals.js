// A game that counts deals won: one tap on the winners, or else the deal's points.

import { table } from "../table.js";
import { asking } from "../ui/controls.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill, shortText } from "../words.js";
import { newKeypad } from "./keypad.js";

export const dealPanel = () => asking(gettext("Who won the deal?"), dealButtons(recordAndClose));

export function dealButtons(done, points) {
  const winners = (name, winner) =>
    button(".button.primary.large.winners", () => done({ type: "hand", winner }), name);
  return [
    h(".pairs", table.state.side_names.map(winners)),
    button(".button", () => askPoints(done, points), gettext("Enter its points, or 60–60")),
  ];
}

function askPoints(done, points) {
  const keypad = newKeypad(points);
  openSheet(gettext("The deal's points"), () => {
    const { entry } = keypad;
    const label = entry
      ? fill(gettext("Save %(score)s"), { score: shortText(entry) })
      : gettext("Type one side's points");
    return [keypad.draw(), mainButton(label, () => done(entry), { disabled: !entry })];
  });
}
