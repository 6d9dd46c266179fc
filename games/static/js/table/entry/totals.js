// A hand by its totals: tap one side's points, see the new score, save.

import { POINT, config, range, sum } from "../config.js";
import { clearHandDraft, handDraft } from "../sync/drafts.js";
import { countsAfter } from "../sync/forecast.js";
import { table } from "../table.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fill, points, scoreLine } from "../words.js";
import { nextButton } from "./keypad.js";
import { partnersRow, trumpRow } from "./opening.js";
import { sideButtons } from "./question.js";

/** Each side's count if the draft were saved, or null. */
export function countsAfterDraft() {
  const { entry } = handDraft();
  return entry && !table.view.uncertain ? countsAfter(table.view, entry) : null;
}

export function totalsPanel() {
  return h(
    "section.stack.tight",
    { "aria-label": gettext("Totals") },
    trumpRow(),
    partnersRow(),
    handDraft().draw(),
    nextButton(handDraft()) ??
      mainButton(saveLabel(handDraft()), save, { class: "save", disabled: !handDraft().entry }),
  );
}

function saveLabel({ entry, values }) {
  const thirds = values.map((value) => value * config.unit);
  if (entry) return fill(gettext("Save %(score)s"), { score: scoreLine(thirds) });
  if (config.keypad.is_typed) return gettext("Type this hand's points");
  if (values.includes(null)) return gettext("Tap the card points");
  const totals = config.sums.map((total) => points(total * config.unit)).join(" / ");
  return fill(gettext("That makes %(sum)s, not %(totals)s"), { sum: points(sum(thirds)), totals });
}

function save() {
  const { entry } = handDraft();
  const record = (told) => {
    clearHandDraft();
    recordAndClose({ ...entry, ...told });
  };
  const question = foreseenQuestion();
  if (!question) return record({});
  openSheet(question.text, () => sideButtons(question, record));
}

/**
 * The question that the server would have about these totals, asked while people still remember.
 * If it is not foreseen here, the server's state asks it afterwards.
 */
function foreseenQuestion() {
  const { tiebreak, target, counts: before } = table.view;
  const { rules } = table.state;
  const counts = countsAfterDraft();
  if (!tiebreak || !counts) return null;
  const isOver = (count) => count >= target * POINT;
  const over = range(counts.length).filter((side) => isOver(counts[side]));
  if (over.length < 2) return null;
  if (tiebreak.kind === "first") return before.some(isOver) ? null : { ...tiebreak, sides: over };
  const hasItsPoint = (side) => handDraft().values[side] * config.unit >= rules.last_trick * POINT;
  return { ...tiebreak, sides: over.filter(hasItsPoint) };
}
