// A hand by its totals: tap one side's points, see the new score, save.

import { button, h } from "./dom.js";
import { clearHandDraft, handDraft } from "./drafts.js";
import { scoresOf } from "./forecast.js";
import { POINT, guide, range, sum } from "./guide.js";
import { mainButton, openSheet, recordAndClose } from "./sheet.js";
import { table } from "./table.js";
import { fill, points, scoreLine } from "./words.js";

/** Each side's count if the draft were saved, or null. */
export function countsAfterDraft() {
  const { entry } = handDraft();
  if (!entry || table.view.uncertain) return null;
  const scores = scoresOf(entry, table.state.rules);
  return table.view.shown_counts.map((count, side) => count + scores[side]);
}

export function totalsPanel() {
  return h(
    "section.stack.tight",
    { "aria-label": gettext("Totals") },
    handDraft().draw(),
    mainButton(saveLabel(handDraft()), save, { class: "save", disabled: !handDraft().entry }),
  );
}

function saveLabel({ entry, values }) {
  const thirds = values.map((value) => value * guide.unit);
  if (entry) return fill(gettext("Save %(score)s"), { score: scoreLine(thirds) });
  if (values.includes(null)) return gettext("Tap the card points");
  const totals = guide.sums.map((total) => points(total * guide.unit)).join(" / ");
  return fill(gettext("That makes %(sum)s, not %(totals)s"), { sum: points(sum(thirds)), totals });
}

function save() {
  const { entry } = handDraft();
  const record = (told) => {
    clearHandDraft();
    recordAndClose({ ...entry, ...told });
  };
  const question = decidingQuestion();
  if (!question) return record({});
  const answer = (side) =>
    button(".button.large", () => record({ [question.field]: side }), table.state.side_names[side]);
  openSheet(question.text, () => [
    question.sides.map(answer),
    button(".button.quiet", () => record({}), gettext("We cannot say")),
  ]);
}

/** Who was first, or who took the last trick: asked only if several sides reach the target. */
function decidingQuestion() {
  const { rules } = table.state;
  const counts = countsAfterDraft();
  if (!counts || rules.hands || rules.preset === "ciapano") return null;
  const isOver = (count) => count >= rules.target * POINT;
  const sides = range(counts.length);
  const over = sides.filter((side) => isOver(counts[side]));
  // Sides that passed the target level play on until one is ahead, whoever takes the last trick.
  if (over.length < 2 || table.view.playing_on) return null;

  if (rules.both_over === "last_trick") {
    const hasItsPoint = (side) => handDraft().values[side] * guide.unit >= rules.last_trick * POINT;
    return {
      field: "last_trick",
      text: gettext("Who took the last trick?"),
      sides: sides.filter(hasItsPoint),
    };
  }
  if (rules.both_over !== "first" || table.view.counts.some(isOver)) return null;
  return {
    field: "first",
    text: fill(gettext("Who reached %(target)s first?"), rules),
    sides: over,
  };
}
