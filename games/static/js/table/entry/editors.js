// Asks for the right version of an entry, or for a missed one, with the page's usual screens.

import { config, hasEntry } from "../config.js";
import { table } from "../table.js";
import { choices, menuItem, seatButtons } from "../ui/controls.js";
import { mainButton, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill, teamNames } from "../words.js";
import { askClaim } from "./claim.js";
import { dealButtons } from "./deals.js";
import { askDeclaration } from "./declare.js";
import { newKeypad, nextButton } from "./keypad.js";
import { askCaller, askTrump } from "./opening.js";
import { askProtest } from "./protest.js";
import { claimToRecount, recount } from "./recount.js";
import { askResult } from "./result.js";
import { reviewCorrection } from "./review.js";
import { askCards } from "./show.js";
import { askTrick } from "./trick-editor.js";

const tricksBeside = (row, history) =>
  history.filter(
    (other) => other !== row && other.hand === row.hand && other.current?.type === "trick",
  );

/** What to do on "Correct it", or nothing if the entry can only be struck out. */
export function editEntry(row, history) {
  const entry = row.current;
  const done = (corrected, others = []) =>
    reviewCorrection([{ entry: row.number, with: corrected }, ...others]);
  const claim = claimToRecount(row.number);
  const editors = {
    hand: () => askTotals(entry, done, partnersIn(row.hand)),
    trick: () => askTrick(entry, leaderOf(row), tricksBeside(row, history), done),
    declaration: () => askDeclaration(done),
    declared: () => askDeclared(done),
    trump: () => askTrump(done),
    partners: () => askCaller(done),
    claim: () =>
      claim ? recount(claim) : askClaim(done, tricksBeside(row, history).length > 0),
    show: () => askCards(entry, done),
    laydown: () => askCards(entry, done),
    dealer: () => askDealer(done),
    result: () => askResult(done, entry.points),
    protest: () => askProtest(entry, done),
  };
  return editors[entry?.type];
}

export function insertBefore(row, history) {
  const done = (entry) => reviewCorrection([{ before: row.number, with: entry }]);
  const item = (type, label, ask) => hasEntry(type) && menuItem("plus", label, ask);
  openSheet(gettext("What was missed?"), () =>
    h(
      "ul.list",
      item("trump", gettext("Trumps"), () => askTrump(done)),
      item("partners", gettext("The partners"), () => askCaller(done)),
      item("declaration", gettext("A declaration"), () => askDeclaration(done)),
      item("declared", gettext("Points declared"), () => askDeclared(done)),
      item("hand", gettext("A hand's totals"), () =>
        hasEntry("partners") ? insertWithPartners(row, history) : askTotals({}, done),
      ),
      item("trick", gettext("A trick"), () =>
        askTrick({ type: "trick", cards: [] }, null, [], done),
      ),
      item("claim", gettext("A claim"), () =>
        askClaim(done, tricksBeside(row, history).length > 0),
      ),
      item("dealer", gettext("A change of dealer"), () => askDealer(done)),
    ),
  );
}

/** The partners go in first, where the next hand's own overrule them, and the totals take them. */
function insertWithPartners(row, history) {
  const isNamed = ({ hand, current }) => hand === row.hand && current?.type === "partners";
  const before = (history.find(isNamed) ?? row).number;
  askCaller((partners) => {
    const named = { type: "correction", changes: [{ before, with: partners }] };
    const taken = () => ({ entry: table.lastNumber + 1, with: partners });
    const done = (totals) => reviewCorrection([{ before, with: totals }, taken()], [named]);
    askTotals({}, done, partners.seats);
  });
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

function askDeclared(done) {
  const amounts = [...new Set(Object.values(config.declarations))];
  const choice = (name, side) => (points) =>
    button(".button.large", () => done({ type: "declared", side, points }), `${name} +${points}`);
  openSheet(gettext("Points declared"), () =>
    table.state.side_names.map((name, side) => h(".pairs", amounts.map(choice(name, side)))),
  );
}

const partnersIn = (hand) =>
  [...table.state.hands, ...table.state.uncounted_hands][hand - 1]?.partners;

function askTotals(entry, done, partners) {
  if (config.counts_deals) {
    return openSheet(gettext("Who won the deal?"), () => dealButtons(done, entry.points));
  }
  const { rules, side_names: names } = table.state;
  const keypad = newKeypad(entry.thirds ?? entry.points, () => teamNames(partners));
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
    config.asks &&
      h(
        "details.more",
        h("summary", gettext("If several sides reached the target")),
        question("first", fill(gettext("Who reached %(target)s first?"), rules)),
        question("last_trick", gettext("Who took the last trick?")),
      ),
    nextButton(keypad) ??
      mainButton(gettext("Continue"), () => done({ ...keypad.entry, ...told }), {
        disabled: !keypad.entry,
      }),
  ]);
}
