// A hand by its totals: tap one side's points, see the new score, save.

import { choices } from "./controls.js";
import { h } from "./dom.js";
import { scoresOf } from "./forecast.js";
import { POINT, guide, range, sum } from "./guide.js";
import { Keypad } from "./keypad.js";
import { mainButton } from "./sheet.js";
import { table } from "./table.js";
import { fill, points, scoreLine } from "./words.js";

let draft = null;

// A draft belongs to one hand: if another phone enters that hand, it must not become the next.
function currentDraft() {
  const { hand } = table.view;
  if (draft?.hand !== hand)
    draft = { hand, keypad: new Keypad(null, () => table.view.least), answer: null };
  return draft;
}

/** Each side's count if the draft were saved, or null. */
export function countsAfterDraft() {
  const { entry } = currentDraft().keypad;
  if (!entry || table.view.uncertain) return null;
  const scores = scoresOf(entry, table.state.rules);
  return table.view.shown_counts.map((count, side) => count + scores[side]);
}

export function totalsPanel() {
  const { keypad, answer } = currentDraft();
  const question = decidingQuestion();
  const isReady = keypad.entry && (!question || answer !== null);
  return h(
    "section.stack.tight",
    { "aria-label": gettext("Totals") },
    keypad.draw(),
    question && choices(question.text, question.labels, answer, (index) => (draft.answer = index)),
    mainButton(saveLabel(keypad), () => save(question), { class: "save", disabled: !isReady }),
  );
}

function saveLabel({ entry, values }) {
  const thirds = values.map((value) => value * guide.unit);
  if (entry) return fill(gettext("Save %(score)s"), { score: scoreLine(thirds) });
  if (values.includes(null)) return gettext("Tap the card points");
  const totals = guide.sums.map((total) => points(total * guide.unit)).join(" / ");
  return fill(gettext("That makes %(sum)s, not %(totals)s"), { sum: points(sum(thirds)), totals });
}

function save(question) {
  const { entry } = draft.keypad;
  const side = question?.sides[draft.answer];
  draft = null;
  table.record(side === undefined ? entry : { ...entry, [question.field]: side });
}

/** Who was first, or who took the last trick: asked only if several sides would reach the target. */
function decidingQuestion() {
  const { rules, side_names: names } = table.state;
  const after = countsAfterDraft();
  if (!after || rules.hands || rules.preset === "ciapano") return null;
  const isOver = (count) => count >= rules.target * POINT;
  const over = range(after.length).filter((side) => isOver(after[side]));
  if (over.length < 2) return null;

  const ask = (field, text, sides) => ({
    field,
    text,
    sides,
    labels: [...sides.map((side) => names[side]), gettext("We cannot say")],
  });
  if (rules.both_over === "last_trick") {
    const able = range(after.length).filter(
      (side) => draft.keypad.values[side] * guide.unit >= rules.last_trick * POINT,
    );
    return ask("last_trick", gettext("Who took the last trick?"), able);
  }
  if (rules.both_over !== "first" || table.view.counts.some(isOver)) return null;
  return ask("first", fill(gettext("Who reached %(target)s first?"), rules), over);
}
