// Tells the table about whatever keeps an entry from the server, and asks what to do about it.

import { address } from "../../origin.js";
import { config } from "../config.js";
import { askPile } from "../entry/claim.js";
import { callReferee } from "../entry/protest.js";
import { reviewCorrection } from "../entry/review.js";
import { table } from "../table.js";
import { notice } from "../ui/controls.js";
import { recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { describe, fill } from "../words.js";
import { attempt } from "./api.js";
import { keylessAdvice } from "./lost-key.js";
import { mergeScreen } from "./merge-screen.js";
import { Outbox } from "./outbox.js";
import { entryList } from "./unsent.js";

const { sync, outbox } = table;

/** A button that answers the question and lets the sending go on. */
function answer(classes, label, act) {
  const onclick = () => {
    act();
    sync.resume();
    table.redraw();
  };
  return button(`.button${classes}`, onclick, label);
}

/** What must be answered before anything more is entered, if anything. */
export function deliveryQuestion() {
  const { question, acknowledged } = sync;
  if (question?.kind === "gone") return gone();
  if (table.state.tournament?.replaced) return replaced();
  if (question?.kind === "no_key") return noKey(question);
  if (!table.mayWrite) return table.recall("scorer") && table.view.playing ? noKey(null) : null;
  if (acknowledged.lost) return lost(acknowledged.lost);
  if (table.isHeldByMatch) return held(table.state.tournament);
  if (table.state.cancelled && !outbox.items.length) return cancelled(table.state.cancelled);
  if (question) return refused(question);
  return sync.merge.draft && mergeScreen();
}

function refused({ item, code, detail }) {
  const { entry } = item;
  const needsReferee = code === "referee_needed";
  const discardAnd = (classes, label, next) =>
    answer(classes, label, () => {
      outbox.discard(item);
      next?.();
    });
  const way = (label, next) => discardAnd(".primary", label, next);
  const onward = () => {
    if (needsReferee)
      return way(gettext("Call the referee"), () => callReferee({ reason: describe(entry) }));
    if (entry.changes)
      return way(gettext("Check the correction"), () => reviewCorrection(entry.changes));
    const isOfPile = entry.type === "claim" && code.includes("pile");
    return isOfPile && way(gettext("Count the pile"), () => askPile(entry, recordAndClose));
  };
  return notice(
    "error",
    needsReferee ? gettext("This needs a referee") : gettext("This entry was refused"),
    entryList([entry]),
    h("p", detail),
    onward(),
    discardAnd(onward() ? "" : ".primary", gettext("Discard it")),
  );
}

function held({ match_over: isDecided, match_url: href }) {
  return notice(
    "warning",
    isDecided
      ? gettext("The match was decided without this game")
      : gettext("An earlier game of this match was reopened"),
    !isDecided && h("p", gettext("This one goes on by itself once that one is over.")),
    h("a.button.primary", { href }, gettext("Go to the match")),
  );
}

function cancelled({ url: href, is_replaced: isReplaced }) {
  return notice(
    "info",
    isReplaced ? gettext("The table has chosen another game") : gettext("This game was cancelled"),
    h(
      "a.button.primary",
      { href },
      isReplaced ? gettext("Go on: the next game") : gettext("Continue"),
    ),
  );
}

function noKey(question) {
  // Without a key the copy cannot be checked against the history, but the versions tell.
  const { copy, lost: setAside } = sync.acknowledged;
  const held = [...copy.entries.slice(table.state.version), ...(setAside?.entries ?? [])];
  if (held.length > 0 && !table.mayWrite) {
    const then = gettext("Then this phone offers to send them again.");
    return lostNotice(held, h("p", h("b", keylessAdvice(), " ", then)));
  }
  return notice(
    "error",
    gettext("This phone can no longer score this game"),
    h("p", question?.code === "csrf" ? question.detail : keylessAdvice()),
    table.state.tournament &&
      h("a.button.primary", { href: table.state.tournament.match_url }, gettext("Go to the match")),
    question?.item && answer("", gettext("Try again"), () => {}),
  );
}

function replaced() {
  return notice(
    "error",
    gettext("This game is no longer part of the tournament"),
    h("p", gettext("Scan the table's card to carry on.")),
  );
}

function lost({ after, entries }) {
  // Entries that are still unsent were numbered to follow these. When these were made is lost.
  const sendAgain = () =>
    entries.forEach((entry, index) => outbox.add(entry, after + index, { made: 0 }));
  const giveUp = () => outbox.shift(after + entries.length, -entries.length);
  const settling = (act) => () => {
    act();
    sync.merge.forget();
    sync.acknowledged.forgetLost();
  };
  return lostNotice(
    entries,
    answer(".primary", gettext("Send them again"), settling(sendAgain)),
    answer("", gettext("Discard them"), settling(giveUp)),
  );
}

function lostNotice(entries, ...remedy) {
  const count = entries.length;
  return notice(
    "error",
    fill(
      ngettext(
        "The server has lost %(count)s entry",
        "The server has lost %(count)s entries",
        count,
      ),
      { count },
    ),
    h("p", gettext("It may have been restored from a backup. This phone kept a copy.")),
    entryList(entries),
    remedy,
  );
}

function gone() {
  const canRebuild = !table.state.tournament && table.recall("scorer");
  return notice(
    "error",
    gettext("The server no longer has this game"),
    h("p", gettext("It may have been restored from a backup. This phone kept a copy.")),
    canRebuild
      ? button(".button.primary", rebuild, gettext("Send the whole game again"))
      : h("p", gettext("Scan the table's card to carry on.")),
  );
}

async function rebuild() {
  const { rules, players, sides } = table.state;
  const created = await attempt("", { rules, players, sides, dealer: config.first_dealer });
  if (created?.status !== 201) return;
  const entries = [...sync.acknowledged.copy.entries, ...outbox.items.map(({ entry }) => entry)];
  const newOutbox = new Outbox(created.body.id);
  entries.forEach((entry, after) => newOutbox.add(entry, after));
  location.assign(address(`/games/${created.body.id}#key=${created.body.referee_key}`));
}
