// The score, large enough to read across the table, under the last hands as on paper.

import { quickDeclarations } from "../entry/declare.js";
import { isAsked } from "../entry/question.js";
import { table } from "../table.js";
import { h, icon } from "../ui/dom.js";
import { fill, handName, points, signed } from "../words.js";
import { endedLines } from "./scorecard.js";
import { gamesWon } from "./sitting.js";

const LINES_SHOWN = 3;

/** `next` holds each side's count if the totals on the keypad were saved. */
export function scoreboard(next) {
  const { view, state } = table;
  // Counting the cards is part of the skill, so only a learner sees the open hand's.
  const counts = table.recall("learner") ? view.counts : view.shown_counts;
  const digits = Math.max(...(next ?? counts).map(digitsOf));
  const side = (name, index) => {
    const hasWon = !view.playing && !isAsked() && !view.isAnswered && state.winners.includes(index);
    return h(
      "li",
      { class: hasWon ? "won" : "" },
      heading(name, state.tournament?.teams?.[index], hasWon),
      h(
        ".side-figures",
        h(
          ".side-column",
          view.playing && lastHands(index, next && pending(counts[index], next[index])),
          h("span.score", { class: next ? "next" : "" }, large((next ?? counts)[index])),
        ),
        quickDeclarations(index),
      ),
    );
  };
  return h(
    "section.felt.scoreboard",
    { "aria-label": gettext("Score") },
    gamesWon(),
    h(
      "ul",
      { "data-sides": state.sides.length, class: digits > 3 ? "long" : digits > 2 ? "hundreds" : "" },
      state.side_names.map(side),
    ),
    view.playing && h("p.progress", progress().join(" · ")),
  );
}

const digitsOf = (thirds) => points(thirds).replace(/[⅓⅔]/, "").length;

/** Under a team's name its players' stay, since the keys and the verdict go by them. */
function heading(name, team, hasWon) {
  const cup = hasWon && [icon("cup"), " "];
  if (!team) return h("span.side-name", cup, name);
  return h(".team", h("b", cup, team), h("span.side-name", name));
}

const pending = (count, next) => h("span.was", `${points(count)} ${signed(next - count)} =`);

/** What each hand added, declarations and all, and the count that it made; then any unsaved sum. */
function lastHands(side, unsaved) {
  const { shown_counts: shown, banked } = table.view;
  const counts = endedLines().flatMap((line) => (line.counts ? [line.counts[side]] : []));
  const lines = counts.map((count, index) =>
    h("span.last-line", h("span", signed(count - (counts[index - 1] ?? 0))), h("b", points(count))),
  );
  const declared = shown[side] - banked[side];
  if (declared > 0) {
    const text = fill(gettext("with %(points)s declared"), { points: points(declared) });
    lines.push(h("span.declared", text));
  }
  if (unsaved) lines.push(unsaved);
  return h(".last-hands", lines.slice(-LINES_SHOWN));
}

function large(thirds) {
  const [whole, fraction] = points(thirds).split(/(?=[⅓⅔])/);
  return [whole, fraction && h("small", fraction)];
}

/** Nobody knows who "Them 2" is, but a second phone must know that Us may be its opponents. */
function whoIsWho() {
  const { dealer, asks_first_lead: isUnknown } = table.view;
  if (table.isUnnamed(0) && !table.isReferee) return gettext("Us = the first phone");
  if (isUnknown || table.isUnnamed(dealer)) return null;
  return fill(gettext("%(name)s deals"), { name: table.name(dealer) });
}

function progress() {
  const { hand, target, time_called: isLast } = table.view;
  const { hands, target: usual } = table.state.rules;
  const parts = [
    hands ? fill(gettext("Hand %(hand)s of %(hands)s"), { hand, hands }) : handName(hand),
    whoIsWho(),
  ];
  const goal = target > usual ? gettext("raised to %(target)s") : gettext("to %(target)s");
  if (!hands && !isLast) parts.push(fill(goal, { target }));
  return parts.filter(Boolean);
}
