// What some games settle before a hand is scored: who leads first, trumps, and partners.

import { config, hasEntry, range } from "../config.js";
import { seatAfter } from "../sync/forecast.js";
import { table } from "../table.js";
import { asking, card, seatButtons, suitSign } from "../ui/controls.js";
import { openSheet, recordAndClose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill, partnersText } from "../words.js";

/** The seat after the dealer, who names trumps or calls a card. */
export const eldest = () => seatAfter(table.view.dealer);

export function firstLeadPanel() {
  const leads = (seat) =>
    recordAndClose({ type: "dealer", seat: seatAfter(seat, config.seats - 1) });
  return asking(
    [h("span", { "aria-hidden": true }, card("4D", "small")), gettext("Who holds the 4 of coins?")],
    seatButtons(leads),
  );
}

/** A hand's totals need no trumps; its tricks do. */
export const lacksTrump = () => hasEntry("trump") && !table.view.trump;

const trumpsTitle = () => fill(gettext("%(name)s names trumps"), { name: table.name(eldest()) });

export const trumpPanel = () => asking(trumpsTitle(), suitButtons(recordAndClose));

export function askTrump(done) {
  openSheet(gettext("Which suit is trumps?"), () => suitButtons(done));
}

function suitButtons(done) {
  const choice = ([suit, name]) =>
    button(
      ".button.large",
      () => done({ type: "trump", suit }),
      h("span.suit", { "data-suit": suit }),
      name,
    );
  return h(".pairs", Object.entries(config.suits).map(choice));
}

/** Above the keypad. Once a card or a declaration rests on them, only the history changes them. */
export function trumpRow() {
  if (!hasEntry("trump")) return null;
  const { trump, tricks, declarations } = table.view;
  const isSettled = tricks.length + declarations.length > 0;
  const choice = (suit) =>
    button(
      ".chip",
      () => suit !== trump && recordAndClose({ type: "trump", suit }),
      { "aria-pressed": suit === trump, disabled: isSettled && suit !== trump },
      suitSign(suit),
    );
  return h(
    ".row.trumps",
    { role: "group", "aria-label": trumpsTitle() },
    h("span", gettext("Trumps")),
    Object.keys(config.suits).map(choice),
  );
}

export const lacksPartners = () => hasEntry("partners") && !table.view.partners;

const partnerTitle = (caller) =>
  fill(gettext("Who plays with %(name)s?"), { name: table.name(caller) });

export const partnersPanel = () =>
  asking(partnerTitle(eldest()), partnerButtons(eldest(), recordAndClose));

export function askCaller(done) {
  openSheet(gettext("Who called the card?"), () =>
    seatButtons((caller) => askPartner(caller, done)),
  );
}

function askPartner(caller, done) {
  openSheet(partnerTitle(caller), () => partnerButtons(caller, done));
}

function partnerButtons(caller, done) {
  const choice = (label, ...seats) =>
    button(".button.large", () => done({ type: "partners", seats }), label);
  const others = range(config.seats).filter((seat) => seat !== caller);
  return [
    h(
      ".pairs",
      others.map((seat) => choice(table.name(seat), caller, seat)),
      choice(gettext("Nobody: alone"), caller),
    ),
    button(".button.quiet", () => askCaller(done), gettext("Another player called")),
  ];
}

/** Trick by trick, the partner is a secret until the called card falls, so it can be named late. */
export function partnersRow() {
  if (!hasEntry("partners")) return null;
  const { partners } = table.view;
  const ask = () => askPartner(partners?.[0] ?? eldest(), recordAndClose);
  return h(
    ".row.spread.partners",
    h("span", partners ? partnersText(partners) : gettext("The partner is not known yet.")),
    button(".button", ask, partners ? gettext("Change") : gettext("Name the partner")),
  );
}
