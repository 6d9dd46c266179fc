// Starts the table's page, and redraws it whenever the game or the outbox changes.

import { watch } from "../live.js";
import { morph } from "../morph.js";
import { shieldButton, shieldNewScreen } from "../taps.js";
import { config, hasEntry } from "./config.js";
import { announceVerdicts } from "./score/verdict.js";
import { moment, screen } from "./screen.js";
import { forgetOldGames } from "./sync/cleanup.js";
import { dropOutdatedDrafts } from "./sync/drafts.js";
import { install } from "./sync/install.js";
import { leaveIfReachable } from "./sync/leaving.js";
import { table } from "./table.js";
import { h } from "./ui/dom.js";

const root = document.getElementById("table");
let drawn = null;

function draw() {
  dropOutdatedDrafts();
  const now = moment();
  const isNew = now !== root.dataset.moment;
  root.dataset.moment = now;
  const { sitting, tournament, side_names: sides } = table.state;
  const isLarge = sides.length > 2 || sides.some((name) => name.length > 18);
  const hasExtraRow = sitting || tournament || isLarge || hasEntry("trump") || hasEntry("partners");
  root.classList.toggle("crowded", Boolean(hasExtraRow));
  morph(root, h("", screen(now)));
  root.style.setProperty("--dock-height", `${root.querySelector(".dock")?.offsetHeight ?? 0}px`);
  if (isNew && now === "tricks") root.querySelector(".tricks").scrollIntoView();
  else if (isNew) scrollTo(0, 0);
  shield(now);
  announceVerdicts();
  if (now !== "asking") passOnTime();
}

// After an entry, the same button would make another. After another phone's, Undo would take that.
function shield(now) {
  const before = drawn;
  drawn = { screen: `${now} ${table.view.hand}`, number: table.lastNumber };
  if (!before) return;
  const undo = root.querySelector(".dock-buttons button");
  if (drawn.screen !== before.screen) shieldNewScreen();
  else if (drawn.number !== before.number) shieldButton(undo);
}

// The desk's call goes behind this phone's unsent entries, so it falls in the hand really in play.
function passOnTime() {
  const { view, state } = table;
  // A call that the desk has taken back may be made again.
  if (!state.tournament?.time_called && table.recall("time")) table.remember("time", false);
  const isDue = state.tournament?.time_called && view.playing && !view.time_called;
  if (!isDue || !table.mayWrite || table.recall("time")) return;
  table.remember("time", true);
  table.record({ type: "time" }, { automatic: true });
}

function start() {
  const { sync } = table;
  forgetOldGames();
  table.remember("guide", { ...config, state: null, opened: Date.now() });
  table.addEventListener("change", draw);
  table.redraw();
  sync.run();

  const stale = document.getElementById("stale");
  watch(config.urls.live, {
    onMessage: (text) => sync.hear(JSON.parse(text)),
    onStatus: (status) => {
      table.isStale = status === "stale";
      stale.hidden = !table.isStale;
      table.redraw();
      if (status === "refused") sync.resume();
    },
  });
  addEventListener("click", leaveIfReachable);
  addEventListener("online", () => sync.run());
  addEventListener("storage", () => table.redraw());
  addEventListener("beforeunload", (event) => {
    if (table.outbox.isFragile) event.preventDefault();
  });
  install();
}

if (table.state) start();
