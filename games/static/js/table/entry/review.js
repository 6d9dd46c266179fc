// Shows what a correction would do before it is made, above all if it would turn a claim.

import { config } from "../config.js";
import { isHeld, linesOf } from "../sync/acknowledged.js";
import { attempt } from "../sync/api.js";
import { renumber } from "../sync/outbox.js";
import { table } from "../table.js";
import { notice } from "../ui/controls.js";
import { mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { describe, describeChange, points } from "../words.js";
import { mendUncountedClaim } from "./claim.js";
import { callReferee } from "./protest.js";

/** A correction inserts one entry at most, so some need `preceding` ones. */
export async function reviewCorrection(changes, preceding = []) {
  const entry = { type: "correction", changes };
  const steps = [...preceding, entry];
  const follows = table.lastNumber;
  const review = (others) => reviewCorrection(others, preceding);
  const save = () => mainButton(gettext("Save the correction"), () => recordAndClose(...steps));
  const take = ({ text, steps: mended }) =>
    button(
      ".button",
      () => reviewCorrection(mended[mended.length - 1].changes, mended.slice(0, -1)),
      text,
    );
  const refresh = () => {
    renumber(entry, follows, table.lastNumber - follows);
    review(changes);
  };

  let answer;
  const outcome = () => {
    if (answer === undefined) return h("p.muted", gettext("Checking…"));
    if (!answer) {
      const sentence = gettext("Its effect cannot be shown until the server has every entry.");
      return [h("p.notice.warning", sentence), save()];
    }
    const { status, body } = answer;
    if (status < 300) return [effect(body, changes), turnedClaims(body, changes, review), save()];
    if (body.code === "referee_needed") return refereeNeeded(entry, body.detail);
    return [
      h("p.notice.error", { role: "alert" }, body.detail),
      body.code === "pile_needed" && mendUncountedClaim(changes, review),
      body.remedies?.map(take),
    ];
  };
  openSheet(gettext("Check the correction"), () => [summary(steps), outcome()], { refresh });
  const isBehind = table.outbox.items.length > 0;
  answer = isBehind ? null : await attempt(`/${config.id}/preview`, { entry, preceding });
  table.redraw();
}

/** A line that is only written again, so that it may change its hand, is not listed. */
function summary(steps) {
  const standing = linesOf([...table.sync.acknowledged.copy.entries, ...steps.slice(0, -1)]);
  const changes = steps.flatMap((step) => step.changes);
  const listed = changes.filter((each) => each.before || !isHeld(each.with, standing[each.entry]));
  const line = (change) => h("li", describeChange(change, standing[change.entry]));
  return h("ul.list", (listed.length ? listed : changes).map(line));
}

export function nextGameWarning() {
  const sentence = gettext(
    "The next game of this match has begun. If this one reopens, that one must wait until it is over.",
  );
  return table.state.tournament?.next_begun && h("p.notice.warning", sentence);
}

function refereeNeeded(entry, detail) {
  const call = () => callReferee({ reason: describe(entry) });
  return [
    notice("warning", gettext("This needs a referee"), h("p", detail)),
    mainButton(gettext("Call the referee"), call),
  ];
}

function effect(after, changes) {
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
  const recounted = after.claims.filter(({ entry }) => changes.some((each) => each.entry === entry));
  const newFindings = after.findings.filter(
    ({ open, text }) => open && !before.findings.some((other) => other.text === text),
  );
  return [
    h("table.table", h("thead", head), h("tbody", before.side_names.map(row))),
    reopens && [h("p.notice.info", gettext("The game reopens.")), nextGameWarning()],
    recounted.map(({ text }) => h("p", text)),
    after.status !== "playing" && h("p.notice.info", after.question?.text ?? after.verdict),
    newFindings.map(({ text }) => h("p.notice.warning", text)),
  ];
}

function turnedClaims(after, changes, review) {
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
        () => review([...changes, { entry: claim.entry, with: null }]),
        gettext("Strike the claim out too"),
      ),
    ),
  );
}
