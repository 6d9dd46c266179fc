// A hand trick by trick: one tap a card, and the last card sends the trick.

import { config, hasEntry, range } from "../config.js";
import { clearTrickDraft, keepTrickDraft, trickDraft } from "../sync/drafts.js";
import { seatAfter } from "../sync/forecast.js";
import * as storage from "../sync/storage.js";
import { table } from "../table.js";
import { card, pack, signalChip, suitSign } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { fill, scoreLine, signalName } from "../words.js";
import { partnersRow } from "./opening.js";

export const hasCardsDown = () => trickDraft().cards.length > 0;

export const playedCards = () =>
  table.view.uncertain ? [] : table.view.tricks.flatMap(({ cards }) => cards);

export function tricksPanel() {
  const { cards, signals } = trickDraft();
  const taken = cards.length ? null : table.view.tricks.slice(-1)[0];
  const shown = taken ?? { leader: table.view.leader, cards, signals };
  return h(
    "section.stack.tight.tricks",
    { "aria-label": gettext("Trick by trick") },
    h(
      ".felt.trick",
      h("p", { role: "status" }, trumps(), prompt(taken, cards), learnersCount()),
      h(
        "ol",
        range(config.seats).map((turn) => slot(shown, turn)),
      ),
    ),
    table.state.rules.signals !== "off" && signalButtons(shown),
    pack(play, { played: [...playedCards(), ...cards] }),
    partnersRow(),
  );
}

function prompt(taken, cards) {
  const { leader, tricks } = table.view;
  const values = { name: table.name(seatAfter(leader, cards.length)), number: tricks.length + 1 };
  if (taken) return fill(gettext("%(name)s takes it and leads"), values);
  // The scoreboard is off a small screen here, so a new hand opens with the score.
  if (!tricks.length && !cards.length && !table.view.uncertain) {
    return fill(gettext("Score %(score)s. %(name)s leads"), {
      ...values,
      score: scoreLine(table.view.shown_counts),
    });
  }
  return fill(gettext("Trick %(number)s: %(name)s to play"), values);
}

function trumps() {
  const { trump } = table.view;
  return trump && [h("span.visually-hidden", gettext("Trumps")), suitSign(trump), " "];
}

function learnersCount() {
  const { tricks, counts } = table.view;
  return table.recall("learner") && tricks.length > 0 ? ` (${scoreLine(counts)})` : null;
}

function slot({ leader, cards, signals, winner }, turn) {
  const seat = seatAfter(leader, turn);
  const said = signals.filter((signal) => signal.seat === seat).map(({ kind }) => signalName(kind));
  return h(
    "li",
    { class: turn === cards.length || seat === winner ? "next" : "" },
    cards[turn] ? card(cards[turn], seat === winner ? "winner" : "") : h("span.card.blank"),
    said.length > 0 && h("span.said", said.join(" ")),
    h("span.who", table.name(seat)),
  );
}

function play(code) {
  const trick = trickDraft();
  trick.cards.push(code);
  table.remember("way", "tricks");
  if (trick.cards.length < config.seats) {
    keepTrickDraft(trick);
    table.redraw();
  } else {
    clearTrickDraft();
    table.record(entryOf(trick));
  }
}

function entryOf({ cards, signals }) {
  return { type: "trick", cards, ...(signals.length > 0 && { signals }) };
}

function signalButtons(trick) {
  const isSent = trick.cards.length === config.seats;
  const canSignal = trick.cards.length > 0 && (!isSent || trick.entry === table.view.undo?.entry);
  const seat = seatAfter(trick.leader, trick.cards.length - 1);
  const keep = (signals) =>
    isSent ? table.amend(entryOf({ ...trick, signals })) : keepTrickDraft({ ...trick, signals });
  const signalButton = (kind) =>
    signalChip(trick.signals, { seat, kind }, keep, { disabled: !canSignal });
  return h(
    ".row.signals",
    { role: "group", "aria-label": gettext("Signal on the card just played") },
    config.signals.map(signalButton),
  );
}

/** Undoes one card, reopening the last trick if need be. False if the last entry was no card. */
export function takeBackCard() {
  const reopens = !hasCardsDown();
  const trick = reopens ? trickToUndo() : { ...trickDraft(), leader: table.view.leader };
  if (!trick) return false;
  if (reopens) table.amend(null);
  const cards = trick.cards.slice(0, -1);
  const last = seatAfter(trick.leader ?? table.view.leader, cards.length);
  const signals = trick.signals.filter(({ seat }) => seat !== last);
  keepTrickDraft({ cards, signals }, trick.place);
  table.redraw();
  return true;
}

/** The trick that was the last entry, even if it ended a hand or the game, with its place. */
function trickToUndo() {
  const { hand, hands, tricks, undo } = table.view;
  if (undo?.changes?.length > 1) return null; // a merge, which goes whole
  for (const dealt of [...hands, { number: hand, tricks }]) {
    const index = dealt.tricks.findIndex(({ entry }) => entry === undo?.entry);
    if (index >= 0) return { ...dealt.tricks[index], place: { hand: dealt.number, tricks: index } };
  }
  if (undo?.unsent?.type !== "trick") return null;
  return { signals: [], ...undo.unsent, place: { hand: hand - 1, tricks: config.tricks - 1 } };
}

/** "totals" or "tricks". The phone remembers the last choice. */
export function way() {
  if (!hasEntry("trick")) return "totals";
  const usual = table.view.tricks.length ? "tricks" : storage.read("way", "totals");
  return table.recall("way") ?? usual;
}

export function chooseWay(chosen) {
  table.remember("way", chosen);
  storage.write("way", chosen);
  table.redraw();
}

/** The way back to totals. A table of totals finds tricks in the menu. */
export function ways() {
  const tab = (chosen, label) =>
    button("", () => chooseWay(chosen), { "aria-pressed": chosen === way() }, label);
  return (
    way() === "tricks" &&
    h(".tabs", tab("totals", gettext("Totals")), tab("tricks", gettext("Trick by trick")))
  );
}
