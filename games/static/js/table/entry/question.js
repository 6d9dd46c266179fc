// What the server says must still be asked, because it can change who wins.
// The answer completes the entry in question, as a correction.

import { sum } from "../config.js";
import { claimProof, mayAnswer } from "../score/verdict.js";
import { table } from "../table.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { pileCounter } from "./claim.js";

export function isAsked() {
  const { view } = table;
  // An answer that the server refused, as in a closed match, is not asked for again.
  const wasAnswered = table.recall("answered") === table.lastNumber;
  return Boolean(view.question) && mayAnswer(view.question) && !wasAnswered;
}

export function questionPanel() {
  const { question } = table.view;
  const answer = (told) => {
    table.remember("answered", table.lastNumber);
    const changes = [{ entry: question.entry, with: { ...question.so_far, ...told } }];
    recordAndClose({ type: "correction", changes });
  };
  const claim = table.state.claims.find(({ entry }) => entry === question.entry);
  return h(
    "section.panel.stack.verdict",
    { role: "status" },
    h("h2", question.text),
    claim ? [pileButtons(question, answer), claimProof(claim)] : sideButtons(question, answer),
  );
}

export function sideButtons({ kind, sides }, answer) {
  const choice = (side) =>
    button(".button.large", () => answer({ [kind]: side }), table.state.side_names[side]);
  return [
    sides.map(choice),
    button(".button.quiet", () => answer({ cannot_say: true }), gettext("We cannot say")),
  ];
}

function pileButtons(question, answer) {
  const label = question.sides.length > 1 ? gettext("Count the piles") : gettext("Count the pile");
  return [
    mainButton(label, () => askPiles(question, [], answer)),
    button(".button.quiet", () => answer({ cannot_say: true }), gettext("The cards are mixed up")),
  ];
}

/** One side at a time. `counted` holds the piles of the sides before it. */
function askPiles(question, counted, answer) {
  const { kind, sides, recorded, uncounted, so_far: claim } = question;
  const place = counted.length;
  const pile = { ...recorded[place] };
  const most = (field) =>
    uncounted[field] +
    pile[field] -
    sum(counted.map((each, index) => each[field] - recorded[index][field]));
  const limits = { aces: most("aces"), others: most("others") };
  const isLast = place === sides.length - 1;
  const next = () => {
    const piles = [...counted, { side: sides[place], ...pile }];
    if (!isLast) askPiles(question, piles, answer);
    else if (kind === "pile") answer({ pile });
    else answer({ other_piles: [...(claim.other_piles ?? []), ...piles] });
  };
  const draw = () => [
    pileCounter(sides[place], pile, recorded[place], limits),
    mainButton(isLast ? gettext("Give the verdict") : gettext("Continue"), next),
  ];
  const isDue = () => JSON.stringify(table.view.question) === JSON.stringify(question);
  openSheet(table.state.side_names[sides[place]], draw, { isDue });
}
