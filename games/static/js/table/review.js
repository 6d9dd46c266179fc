// Shows what a correction would do before it is made, above all if it would turn a claim.

import { attempt } from "./api.js";
import { mendUncountedClaim } from "./claim.js";
import { notice } from "./controls.js";
import { button, h } from "./dom.js";
import { guide } from "./guide.js";
import { callReferee } from "./protest.js";
import { mainButton, openSheet, recordAndClose } from "./sheet.js";
import { table } from "./table.js";
import { describe, points } from "./words.js";

export async function reviewCorrection(changes) {
  const entry = { type: "correction", changes };
  const summary = h(
    "ul.list",
    changes.map((change) => h("li", describe({ ...entry, changes: [change] }))),
  );
  const show = (draw) =>
    openSheet(gettext("Check the correction"), () => [summary.cloneNode(true), draw()], {
      refresh: () => reviewCorrection(changes),
    });
  const save = () => mainButton(gettext("Save the correction"), () => recordAndClose(entry));

  let answer;
  show(() => {
    if (answer === undefined) return h("p.muted", gettext("Checking…"));
    if (!answer)
      return [
        h(
          "p.notice.warning",
          gettext("Its effect cannot be shown until the server has every entry."),
        ),
        save(),
      ];
    if (answer.body.code === "referee_needed") return refereeNeeded(entry, answer.body.detail);
    if (answer.status >= 300)
      return [
        h("p.notice.error", { role: "alert" }, answer.body.detail),
        answer.body.code === "pile_needed" && mendUncountedClaim(changes, reviewCorrection),
      ];
    return [effect(answer.body), turnedClaims(answer.body, changes), save()];
  });
  answer = table.outbox.items.length ? null : await attempt(`/${guide.id}/preview`, { entry });
  table.redraw();
}

function refereeNeeded(entry, detail) {
  const call = () => callReferee({ reason: describe(entry) });
  return [
    notice("warning", gettext("This needs a referee"), h("p", detail)),
    mainButton(gettext("Call the referee"), call),
  ];
}

function effect(after) {
  const before = table.state;
  const score = (state, side) => points(state.offers.shown_counts[side]);
  const row = (name, side) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      h("td.number", score(before, side)),
      h("td.number", h("b", score(after, side))),
    );
  const head = h("tr", h("td"), h("th.number", gettext("Now")), h("th.number", gettext("After")));
  const reopens = before.status !== "playing" && after.status === "playing";
  const newFindings = after.findings.filter(
    ({ open, text }) => open && !before.findings.some((other) => other.text === text),
  );
  return [
    h("table.table", h("thead", head), h("tbody", before.side_names.map(row))),
    reopens && h("p.notice.info", gettext("The game reopens.")),
    after.status !== "playing" && h("p.notice.info", after.question?.text ?? after.verdict),
    newFindings.map(({ text }) => h("p.notice.warning", text)),
  ];
}

function turnedClaims(after, changes) {
  const isTurned = (claim) =>
    table.state.claims.some(
      ({ entry, upheld }) => entry === claim.entry && upheld !== claim.upheld,
    ) && !changes.some(({ entry }) => entry === claim.entry);
  return after.claims.filter(isTurned).map((claim) =>
    notice(
      "warning",
      gettext("This turns a claim"),
      h("p", claim.text),
      button(
        ".button",
        () => reviewCorrection([...changes, { entry: claim.entry, with: null }]),
        gettext("Strike the claim out too"),
      ),
    ),
  );
}
