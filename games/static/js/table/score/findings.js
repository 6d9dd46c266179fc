// Open findings. They never block play, and first ask: a typing slip, or did it happen?

import { config } from "../config.js";
import { callReferee } from "../entry/protest.js";
import { shownCards } from "../entry/show.js";
import { table } from "../table.js";
import { notice } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { button, h, icon } from "../ui/dom.js";
import { openHistory } from "./history.js";

const titleOf = ({ kind }) =>
  kind === "protest"
    ? gettext("The referee is called")
    : gettext("A typing slip, or did it happen?");

/** One line for the bar, so that a finding is always in sight and never moves the keys. */
export function findingsAlert() {
  const open = table.state.findings.filter((finding) => finding.open);
  const draw = () => (openFindings().length ? openFindings() : h("p", gettext("Nothing is open.")));
  const look = () => openSheet(gettext("Findings"), draw, { onlyShows: true });
  return (
    open.length > 0 &&
    button(
      ".alert",
      look,
      icon("flag"),
      h("span", titleOf(open[open.length - 1])),
      open.length > 1 && h("span.badge", open.length),
    )
  );
}

export function openFindings() {
  const open = table.state.findings.filter((finding) => finding.open);
  const isCalled = ({ hand, entry }) =>
    open.some((other) => other.kind === "protest" && other.hand === hand && other.entry >= entry);
  return open.map((finding) =>
    notice(
      "warning finding",
      titleOf(finding),
      h("p", finding.text),
      shownCards(finding),
      table.mayWrite && actions(finding, isCalled(finding)),
    ),
  );
}

function actions({ kind, evidence, hand }, isCalled) {
  const rule = h(
    "a.button",
    { href: config.urls.referee },
    kind === "protest" ? gettext("Make a ruling") : gettext("It happened: make a ruling"),
  );
  const call =
    !isCalled &&
    button(".button", () => callReferee({ hand }), gettext("It happened: call the referee"));
  return h(
    ".stack.tight",
    kind !== "protest" &&
      button(".button", () => openHistory(evidence), gettext("A slip: correct it")),
    table.isReferee ? rule : call,
  );
}
