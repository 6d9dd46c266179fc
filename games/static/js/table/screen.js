// Lays the page out for the moment that the game is in.

import { config } from "./config.js";
import { dealPanel } from "./entry/deals.js";
import { firstLeadPanel, lacksPartners, lacksTrump, partnersPanel, trumpPanel } from "./entry/opening.js";
import { isAsked, questionPanel } from "./entry/question.js";
import { countsAfterDraft, totalsPanel } from "./entry/totals.js";
import { tricksPanel, way, ways } from "./entry/tricks.js";
import { openFindings } from "./score/findings.js";
import { scoreboard } from "./score/scoreboard.js";
import { scorecard } from "./score/scorecard.js";
import { seating } from "./score/seating.js";
import { ending } from "./score/verdict.js";
import { deliveryQuestion } from "./sync/delivery.js";
import { droppedDraft } from "./sync/drafts.js";
import { unsentList } from "./sync/unsent.js";
import { mayHaveEnded, table } from "./table.js";
import { changing } from "./ui/controls.js";
import { mainButton } from "./ui/dialog.js";
import { dock } from "./ui/dock.js";
import { button, h } from "./ui/dom.js";
import { fill } from "./words.js";

/** One of the names in `CENTRES`. */
export function moment() {
  const { view, state } = table;
  if (deliveryQuestion()) return "asking";
  if (view.isAnswered) return "waiting";
  if (isAsked()) return "question";
  if (!view.playing) return "over";
  if (!table.mayWrite) return "watching";
  if (state.tournament && state.version === 0 && !view.undo && !isSeated()) return "seating";
  if (view.awaitsVerdict) return "waiting";
  if (mayHaveEnded() && playsOnAfter !== table.lastNumber) return "ending";
  return view.asks_first_lead ? "lead" : scoring();
}

function scoring() {
  if (config.counts_deals) return "deal";
  const byTricks = way() === "tricks";
  if (byTricks && lacksTrump()) return "trump";
  const canEnd = !byTricks || table.view.tricks.length === config.tricks - 1;
  return canEnd && lacksPartners() ? "partners" : way();
}

let playsOnAfter = null;

// The page that joins a table shows the seats itself, and says so in the address.
const isSeated = () => location.hash === "#seated" || table.recall("seated");

const CENTRES = {
  asking: () => h("div", { role: "alert" }, deliveryQuestion()),
  question: questionPanel,
  over: ending,
  watching: () =>
    h("p.notice.info", gettext("You are watching. Each hand appears here when it is finished.")),
  seating: () => [
    h("h2", gettext("Who sits where?")),
    seating(),
    mainButton(
      gettext("Start the game"),
      changing(() => table.remember("seated", true)),
    ),
  ],
  waiting: () =>
    h(
      "p.empty",
      { role: "status" },
      gettext("The verdict comes as soon as the server has every entry."),
    ),
  ending: () => [
    h(
      ".empty",
      { role: "status" },
      h("p", h("b", gettext("That looks like the last hand."))),
      h("p", gettext("The verdict comes as soon as the server has every entry.")),
    ),
    !table.sync.reachable &&
      button(
        ".button.quiet",
        changing(() => (playsOnAfter = table.lastNumber)),
        gettext("No, we play on"),
      ),
  ],
  lead: firstLeadPanel,
  deal: dealPanel,
  trump: () => [ways(), trumpPanel()],
  partners: () => [ways(), partnersPanel()],
  tricks: () => [ways(), tricksPanel()],
  totals: totalsPanel,
};

// Whatever arrives unasked goes below the keys or into the bar, so it moves nothing under a finger.
export function screen(now) {
  const part = (...content) => h(".part", content);
  return [
    part(
      whereabouts(),
      now !== "seating" && scoreboard(now === "totals" ? countsAfterDraft() : null),
    ),
    part(CENTRES[now]()),
    part(raisedTarget()),
    part(["question", "over", "watching"].includes(now) && openFindings(), unsentList(now === "asking"), uncertainty()),
    part(now !== "seating" && scorecard()),
    part(droppedDraft()),
    table.mayWrite && !["asking", "seating"].includes(now) && dock(way() === "tricks"),
  ];
}

function whereabouts() {
  const { tournament } = table.state;
  if (!tournament?.round) return null;
  const place = tournament.table
    ? fill(gettext("%(round_name)s, table %(table)s"), tournament)
    : tournament.round_name;
  return h(
    "p.whereabouts",
    h("b", [place, tournament.leg_title].filter(Boolean).join(" · ")),
    " · ",
    h("span.muted", tournament.title),
  );
}

function raisedTarget() {
  const { playing, target } = table.view;
  if (!playing || target === table.state.rules.target) return null;
  const sentence = gettext("The sides were level, so the target has risen to %(target)s.");
  return h("p.notice.info", { role: "status" }, fill(sentence, { target }));
}

function uncertainty() {
  const sentence = gettext("The score will be brought up to date when the connection is back.");
  return table.view.uncertain && !table.sync.reachable && h("p.notice.warning", sentence);
}
