// The score, large enough to read across the table.

import { h, icon } from "./dom.js";
import { isAsked } from "./question.js";
import { table } from "./table.js";
import { fill, handName, points } from "./words.js";

/** `next` holds each side's count if the totals on the keypad were saved. */
export function scoreboard(next) {
  const { view, state } = table;
  // Counting the cards is part of the skill, so only a learner sees the open hand's.
  const counts = table.recall("learner") ? view.counts : view.shown_counts;
  const side = (name, index) => {
    const declared = view.shown_counts[index] - view.banked[index];
    const hasWon = !view.playing && !isAsked() && !view.isAnswered && state.winners.includes(index);
    return h(
      "li",
      { class: hasWon ? "won" : "" },
      h("span.side-name", hasWon && [icon("cup"), " "], name),
      h(
        "span.tally",
        next && h("span.was", `${points(counts[index])} → `),
        h("span.score", { class: next ? "next" : "" }, large((next ?? counts)[index])),
      ),
      view.playing &&
        declared > 0 &&
        h("span.declared", fill(gettext("with %(points)s declared"), { points: points(declared) })),
    );
  };
  return h(
    "section.felt.scoreboard",
    { "aria-label": gettext("Score") },
    h("ul", { "data-sides": state.sides.length }, state.side_names.map(side)),
    view.playing && h("p.progress", progress().join(" · ")),
  );
}

function large(thirds) {
  const [whole, fraction] = points(thirds).split(/(?=[⅓⅔])/);
  return [whole, fraction && h("small", fraction)];
}

function progress() {
  const { hand, dealer, time_called: isLast } = table.view;
  const { hands, target } = table.state.rules;
  const parts = [
    hands ? fill(gettext("Hand %(hand)s of %(hands)s"), { hand, hands }) : handName(hand),
    fill(gettext("%(name)s deals"), { name: table.name(dealer) }),
  ];
  if (!hands && !isLast) parts.push(fill(gettext("to %(target)s"), { target }));
  return parts;
}
