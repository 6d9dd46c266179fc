// Asks for the right version of an entry, or for a missed one, with the page's usual screens.

import { guide } from "./guide.js";
import { askClaim } from "./claim.js";
import { choices, menuItem, seatButtons } from "./controls.js";
import { askDeclaration } from "./declare.js";
import { h } from "./dom.js";
import { Keypad } from "./keypad.js";
import { askProtest } from "./protest.js";
import { askResult } from "./result.js";
import { reviewCorrection } from "./review.js";
import { mainButton, openSheet } from "./sheet.js";
import { askCards } from "./show.js";
import { table } from "./table.js";
import { askTrick } from "./trick-editor.js";
import { fill } from "./words.js";

const tricksBeside = (row, history) =>
  history.filter(
    (other) => other !== row && other.hand === row.hand && other.current?.type === "trick",
  );

/** What to do on "Correct it", or nothing if the entry can only be struck out. */
export function editEntry(row, history) {
  const entry = row.current;
  const done = (corrected, others = []) =>
    reviewCorrection([{ entry: row.number, with: corrected }, ...others]);
  const editors = {
    hand: () => askTotals(entry, done),
    trick: () => askTrick(entry, leaderOf(row), tricksBeside(row, history), done),
    declaration: () => askDeclaration(done),
    claim: () => askClaim(done, tricksBeside(row, history).length > 0),
    show: () => askCards(entry, done),
    laydown: () => askCards(entry, done),
    dealer: () => askDealer(done),
    result: () => askResult(done, entry.points),
    protest: () => askProtest(entry, done),
  };
  return editors[entry?.type];
}

export function insertBefore(row, history) {
  const done = (entry, others = []) =>
    reviewCorrection([{ before: row.number, with: entry }, ...others]);
  const { declarations, claims } = table.state.rules;
  openSheet(gettext("What was missed?"), () =>
    h(
      "ul.list",
      declarations && menuItem("plus", gettext("A declaration"), () => askDeclaration(done)),
      menuItem("plus", gettext("A hand's totals"), () => askTotals({}, done)),
      menuItem("plus", gettext("A trick"), () =>
        askTrick({ type: "trick", cards: [] }, null, [], done),
      ),
      claims !== "off" &&
        menuItem("plus", gettext("A claim"), () =>
          askClaim(done, tricksBeside(row, history).length > 0),
        ),
      menuItem("plus", gettext("A change of dealer"), () => askDealer(done)),
    ),
  );
}

export function askDealer(done) {
  openSheet(gettext("Who deals this hand?"), () =>
    seatButtons((seat) => done({ type: "dealer", seat })),
  );
}

function leaderOf(row) {
  return (
    table.state.hands.flatMap(({ tricks }) => tricks).find(({ entry }) => entry === row.number)
      ?.leader ?? null
  );
}

function askTotals(entry, done) {
  const { rules, side_names: names } = table.state;
  const keypad = new Keypad(entry.thirds ?? entry.points);
  const told = { first: entry.first, last_trick: entry.last_trick };
  const question = (field, text) =>
    rules.both_over === field &&
    choices(
      text,
      names,
      told[field],
      (side) => (told[field] = told[field] === side ? undefined : side),
    );
  openSheet(gettext("Totals"), () => [
    keypad.draw(),
    guide.asks &&
      h(
        "details.more",
        h("summary", gettext("If several sides reached the target")),
        question("first", fill(gettext("Who reached %(target)s first?"), rules)),
        question("last_trick", gettext("Who took the last trick?")),
      ),
    mainButton(gettext("Continue"), () => done({ ...keypad.entry, ...told }), {
      disabled: !keypad.entry,
    }),
  ]);
}
