// The entries that this phone holds and the server does not.

import "../../copy.js";
import { mayHaveEnded, table } from "../table.js";
import { notice } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { describe, fill, points, scoreLine, teamNames } from "../words.js";
import { totalsIn } from "./forecast.js";

export function entryList(entries) {
  const bySide = (thirds, side) =>
    h("span.by-side", teamNames()[side], " ", h("b", points(thirds)));
  const line = (entry) =>
    h("li", (entry.type === "hand" && totalsIn(entry)?.map(bySide)) || describe(entry));
  return h("ul.entries", entries.map(line));
}

/** While the table `isAsked` something, the entries in question are shown there. */
export function unsentList(isAsked) {
  const { outbox, sync, view } = table;
  const { question, merge } = sync;
  const isRefused = question?.kind === "refused" && !table.isHeldByMatch;
  const shown = isRefused ? [question.item] : question ? [] : merge.items;
  const waiting = outbox.items.filter(({ id }) => !shown.some((item) => item.id === id));
  const count = waiting.length;
  if (!count || (sync.reachable && !isAsked)) return null;
  const isOver = !view.playing || view.awaitsVerdict || mayHaveEnded();
  const title = ngettext("%(count)s entry not sent yet", "%(count)s entries not sent yet", count);
  return notice(
    "warning unsent",
    fill(title, { count }),
    isOver &&
      h(
        "p",
        h(
          "b",
          gettext(
            "Do not leave with them unsent: a phone may clear them within a week. Find the connection, or copy the text below into a message.",
          ),
        ),
      ),
    isOver ? asText(outbox.items) : entryList(waiting.map(({ entry }) => entry)),
    (!isOver || outbox.isFragile) && h("p.fine", fate(isAsked)),
  );
}

function fate(isAsked) {
  if (table.outbox.isFragile) {
    return gettext("This browser cannot store them, so keep this page open.");
  }
  return isAsked
    ? gettext("They are kept on this phone, and cannot be sent until this is settled.")
    : gettext("They are kept on this phone and will be sent by themselves.");
}

/** The same markup as templates/sharing/copy.html. */
function asText(items) {
  const text = [
    `${table.state.side_names.join(" – ")}: ${scoreLine(table.view.shown_counts)}`,
    ...items.map(({ after, entry }) => `${after + 1}. ${describe(entry)}`),
    location.href,
  ];
  const box = { readonly: true, rows: 6, "aria-label": gettext("Text") };
  return h(
    ".stack.tight",
    { "data-copy": true },
    h("textarea", box, text.join("\n")),
    button(".button", null, gettext("Copy")),
    h("p", {
      role: "status",
      "data-copied": gettext("Copied."),
      "data-refused": gettext("The text is selected. Press and hold it, and choose Copy."),
    }),
  );
}
