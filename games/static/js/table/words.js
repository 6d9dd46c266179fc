// Numbers and entries in words. The server words whatever it has judged; these are for the rest.

import { POINT, config, hasEntry, range } from "./config.js";
import { totalsIn } from "./sync/forecast.js";
import { table } from "./table.js";

export const fill = (sentence, values) => interpolate(sentence, values, true);

/** Thirds as players write them: 7, 7⅓, ⅔. */
export function points(thirds) {
  const size = Math.abs(thirds);
  const fraction = ["", "⅓", "⅔"][size % POINT];
  const whole = size < POINT && fraction ? "" : Math.floor(size / POINT);
  return `${thirds < 0 ? "−" : ""}${whole}${fraction}`;
}

export const signed = (thirds) => `${thirds < 0 ? "" : "+"}${points(thirds)}`;

// Beside a minus sign, a dash could not be read.
export const scoreLine = (thirds) =>
  thirds.map(points).join(thirds.some((each) => each < 0) ? " / " : "–");

export const scoreText = (thirds) =>
  fill(gettext("The score is %(score)s."), { score: scoreLine(thirds) });

/** Whose totals a hand has, in their order. */
export function teamNames(partners) {
  if (!hasEntry("partners")) return table.state.side_names;
  if (!partners) return [gettext("The caller's team"), gettext("The others")];
  const others = range(config.seats).filter((seat) => !partners.includes(seat));
  return [partners, others].map((seats) => seats.map((seat) => table.name(seat)).join(" / "));
}

const trumpText = (suit) => fill(gettext("Trumps: %(suit)s"), { suit: config.suits[suit] });

export function partnersText(seats) {
  const [name, partner] = seats.map((seat) => table.name(seat));
  return partner
    ? fill(gettext("%(name)s with %(partner)s"), { name, partner })
    : fill(gettext("%(name)s alone"), { name });
}

/** What a line of the scorecard says beside its figures. */
export const handNotes = ({ trump, partners }) =>
  [trump && trumpText(trump), partners && partnersText(partners)].filter(Boolean);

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

/** A hand's points without the sides' names, where those would not fit on the line. */
export function shortText(entry) {
  const thirds = entry.type === "hand" && totalsIn(entry);
  return thirds ? scoreLine(thirds) : describe(entry);
}

export function describe(entry) {
  const name = entry.type === "claim" ? table.claimant(entry.seat) : table.name(entry.seat);
  const cards = entry.cards
    ?.map((card) => config.cards[card.toUpperCase()]?.name ?? card)
    .join(", ");
  const sides = table.state.side_names;
  const bySide = (names, thirds) =>
    thirds.map((each, side) => `${names[side]} ${points(each)}`).join(", ");
  const finalScore = () => entry.points.map((each) => each * POINT);
  const texts = {
    hand: () =>
      totalsIn(entry)
        ? bySide(teamNames(), totalsIn(entry))
        : fill(gettext("The deal goes to %(side)s"), { side: sides[entry.winner] }),
    declared: () =>
      fill(gettext("%(side)s: %(points)s declared"), { ...entry, side: sides[entry.side] }),
    trump: () => trumpText(entry.suit),
    partners: () => partnersText(entry.seats),
    trick: () => fill(gettext("Trick: %(cards)s"), { cards }),
    declaration: () => declarationText(entry),
    claim: () =>
      entry.pile
        ? fill(gettext("%(name)s claims (aces: %(aces)s, other cards: %(others)s)"), {
            name,
            ...entry.pile,
          })
        : fill(gettext("%(name)s claims"), { name }),
    show: () => fill(gettext("%(name)s shows: %(cards)s"), { name, cards }),
    laydown: () => fill(gettext("%(name)s lays down: %(cards)s"), { name, cards }),
    dealer: () => fill(gettext("%(name)s deals"), { name }),
    redeal: () => gettext("Deal again"),
    time: () => gettext("Time is called"),
    result: () => fill(gettext("Final score: %(score)s"), { score: bySide(sides, finalScore()) }),
    protest: () => fill(gettext("%(name)s calls the referee"), { name }),
    ruling: () => gettext("A ruling"),
    correction: () => entry.changes.map((each) => describeChange(each)).join("; "),
  };
  return texts[entry.type]();
}

/** `old` is what the change replaces, if that is known. */
export function describeChange(change, old = null) {
  if (old && !change.with) return fill(gettext("Struck out: %(entry)s"), { entry: describe(old) });
  const values = { number: change.entry, entry: change.with && describe(change.with) };
  if (!change.with) return fill(gettext("Entry %(number)s struck out"), values);
  if (change.before) return fill(gettext("Inserted: %(entry)s"), values);
  return fill(gettext("Corrected to: %(entry)s"), values);
}
