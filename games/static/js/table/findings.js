// Open findings. They never block play, and first ask: a typing slip, or did it happen?

import { notice } from "./controls.js";
import { button, h } from "./dom.js";
import { guide } from "./guide.js";
import { openHistory } from "./history.js";
import { callReferee } from "./protest.js";
import { table } from "./table.js";

export function openFindings() {
  const open = table.state.findings.filter((finding) => finding.open);
  const isCalled = ({ hand, entry }) => open.some((other) => other.kind === "protest" && other.hand === hand && other.entry >= entry);
  return open.map((finding) => {
    const title = finding.kind === "protest" ? gettext("The referee is called") : gettext("A typing slip, or did it happen?");
    return notice("warning finding", title, h("p", finding.text), table.mayWrite && actions(finding, isCalled(finding)));
  });
}

function actions({ kind, evidence, hand }, isCalled) {
  const rule = h("a.button", { href: guide.urls.referee }, kind === "protest" ? gettext("Make a ruling") : gettext("It happened: make a ruling"));
  const call = !isCalled && button(".button", () => callReferee({ hand }), gettext("It happened: call the referee"));
  return h(
    ".row.fill",
    kind !== "protest" && button(".button", () => openHistory(evidence), gettext("A slip: correct it")),
    table.isReferee ? rule : call,
  );
}
