// Numbers and entries in words. The server words whatever it has judged; these are for the rest.

import { POINT, guide } from "./guide.js";
import { table } from "./table.js";

export const fill = (sentence, values) => interpolate(sentence, values, true);

/** Thirds as players write them: 7, 7⅓, ⅔. */
export function points(thirds) {
  const size = Math.abs(thirds);
  const fraction = ["", "⅓", "⅔"][size % POINT];
  const whole = size < POINT && fraction ? "" : Math.floor(size / POINT);
  return `${thirds < 0 ? "−" : ""}${whole}${fraction}`;
}

export const scoreLine = (thirds) => thirds.map(points).join("–");

export const handName = (number) => fill(gettext("Hand %(number)s"), { number });

export const signalName = (kind) =>
  ({ volo: gettext("Volo"), striscio: gettext("Striscio"), busso: gettext("Busso") })[kind];

export function combinationName({ kind, suit, rank }) {
  const names = {
    napoletana: {
      D: gettext("Napoletana in coins"),
      C: gettext("Napoletana in cups"),
      S: gettext("Napoletana in swords"),
      B: gettext("Napoletana in clubs"),
    },
    three: { 3: gettext("Three 3s"), 2: gettext("Three 2s"), A: gettext("Three aces") },
    four: { 3: gettext("Four 3s"), 2: gettext("Four 2s"), A: gettext("Four aces") },
  };
  return names[kind][suit ?? rank];
}

export const declarationText = (declaration) =>
  `${table.name(declaration.seat)}: ${combinationName(declaration)}`;

export function describe(entry) {
  const name = table.name(entry.seat);
  const cards = entry.cards
    ?.map((card) => guide.cards[card.toUpperCase()]?.name ?? card)
    .join(", ");
  const bySide = (values, unit) =>
    values
      .map((value, side) => `${table.state.side_names[side]} ${points(value * unit)}`)
      .join(", ");
  const texts = {
    hand: () => bySide(entry.thirds ?? entry.points, guide.unit),
    trick: () => fill(gettext("Trick: %(cards)s"), { cards }),
    declaration: () => declarationText(entry),
    claim: () => fill(gettext("%(name)s claims"), { name }),
    show: () => fill(gettext("%(name)s shows: %(cards)s"), { name, cards }),
    laydown: () => fill(gettext("%(name)s lays down: %(cards)s"), { name, cards }),
    dealer: () => fill(gettext("%(name)s deals"), { name }),
    redeal: () => gettext("Deal again"),
    time: () => gettext("Time is called"),
    result: () => fill(gettext("Final score: %(score)s"), { score: bySide(entry.points, POINT) }),
    protest: () => fill(gettext("%(name)s calls the referee"), { name }),
    ruling: () => gettext("A ruling"),
    correction: () => entry.changes.map(describeChange).join("; "),
  };
  return texts[entry.type]();
}

function describeChange(change) {
  const values = { number: change.entry, entry: change.with && describe(change.with) };
  if (!change.with) return fill(gettext("Entry %(number)s struck out"), values);
  if (change.before) return fill(gettext("Inserted: %(entry)s"), values);
  return fill(gettext("Corrected to: %(entry)s"), values);
}
