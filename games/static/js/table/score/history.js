// Every entry, newest first: any can be corrected or struck out, and a missed one inserted.

import { config } from "../config.js";
import { editEntry, insertBefore } from "../entry/editors.js";
import { reviewCorrection } from "../entry/review.js";
import { attempt } from "../sync/api.js";
import { table } from "../table.js";
import { card, menuItem } from "../ui/controls.js";
import { needsConnection, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill, handName } from "../words.js";

/** With `only`, a list of entry numbers, it shows just those: a finding's evidence. */
export async function openHistory(only = null) {
  const title = only ? gettext("Which entry is wrong?") : gettext("History");
  const answer = await attempt(`/${config.id}/entries`);
  if (answer?.status !== 200) return needsConnection(title);
  const history = answer.body.entries;
  const rows = history.filter(({ number }) => !only || only.includes(number)).reverse();
  const hands = [...new Set(rows.map(({ hand }) => hand))].sort(
    (a, b) => (b ?? Infinity) - (a ?? Infinity),
  );
  const group = (hand) =>
    h(
      "section.stack.tight",
      hand && h("h3", handName(hand)),
      h(
        "ul.list.history",
        rows.filter((row) => row.hand === hand).map((row) => line(row, history)),
      ),
    );
  const draw = () => [
    rows.length
      ? h("p.muted", gettext("Tap an entry to correct it."))
      : h("p.empty", gettext("Nothing is entered yet.")),
    hands.map(group),
    only && button(".button", () => openHistory(), gettext("Show every entry")),
  ];
  openSheet(title, draw, { anyHand: true, refresh: () => openHistory(only) });
}

function line(row, history) {
  const entry = standing(row);
  const isLocked = entry.type === "correction" || (entry.type === "ruling" && !table.isReferee);
  const content = h(
    "span",
    h("span", { class: row.struck ? "struck" : "" }, row.text),
    entry.cards &&
      h(
        "span.cards",
        { "aria-hidden": true },
        entry.cards.map((code) => card(code, row.struck ? "small dimmed" : "small")),
      ),
    h(
      "small",
      fill(gettext("Entry %(number)s"), row),
      " ",
      row.struck && h("span.badge", gettext("Struck out")),
    ),
  );
  return h(
    "li",
    isLocked ? h(".item", content) : button(".item", () => openEntry(row, history), content),
  );
}

/** What the row now says; for a struck one, what it said. An insertion says what it inserted. */
function standing(row) {
  return row.current ?? row.entry.changes?.find((change) => change.before)?.with ?? row.entry;
}

function openEntry(row, history) {
  const entry = standing(row);
  const replaceBy = (other) => () => reviewCorrection([{ entry: row.number, with: other }]);
  const edit = editEntry(row, history);
  openSheet(fill(gettext("Entry %(number)s"), row), () => [
    h("p", { class: row.struck ? "struck" : "" }, row.text),
    h(
      "ul.list",
      edit && menuItem("pencil", gettext("Correct it"), edit),
      row.struck
        ? menuItem("undo", gettext("Bring it back"), replaceBy(entry))
        : menuItem("close", gettext("Strike it out"), replaceBy(null)),
      menuItem("plus", gettext("Insert a missed entry before it"), () =>
        insertBefore(row, history),
      ),
    ),
  ]);
}
