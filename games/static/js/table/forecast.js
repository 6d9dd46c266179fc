// Previews unsent entries from the server's numbers, so that scoring goes on with no connection.
// It judges nothing: who wins, and what a claim or a correction does, wait for the server.

import { POINT, guide, range, suitOf, sum } from "./guide.js";

/** `recent` holds earlier states by version, which is how an unsent undo is previewed. */
export function forecast(state, unsent, recent) {
  const views = new Map();
  const viewAt = (version) =>
    views.get(version) ?? (recent.has(version) && viewOf(recent.get(version)));
  let view = viewOf(state);
  for (const item of unsent.filter(({ after }) => after >= state.version)) {
    const change = item.rewinds && item.entry.changes[0];
    const earlier = change && viewAt(change.entry - 1);
    if (!earlier) view = apply(view, item.entry, item.after + 1, state);
    else view = change.with ? apply(earlier, change.with, change.entry, state) : earlier;
    views.set(item.after + 1, view);
  }
  return view;
}

function viewOf(state) {
  const { status, hand, dealer, leader, undo, hands, uncounted_hands, offers, question } = state;
  // Once the game is over, the last hand's cards are the ones on the table.
  const open = hands[(hand ?? hands.length) - 1];
  return {
    ...offers,
    playing: status === "playing",
    hand,
    dealer,
    leader,
    undo,
    hands,
    uncounted_hands,
    question,
    trump: state.trump,
    partners: state.partners,
    tricks: open?.tricks ?? [],
    declarations: open?.declarations ?? [],
    unsentHands: [],
    uncertain: false,
    awaitsVerdict: false,
  };
}

function apply(view, entry, number, state) {
  const change = PREVIEWS[entry.type]?.(view, entry, number, state);
  const undo = entry.type === "correction" ? null : { entry: number, unsent: entry };
  return { ...view, previous: null, undo, ...change };
}

const awaitVerdict = () => ({ awaitsVerdict: true });

const PREVIEWS = {
  hand(view, entry, number) {
    const scores = scoresOf(entry, view.partners);
    const counts = view.shown_counts.map((count, side) => count + scores[side]);
    const line = {
      number: view.hand,
      dealer: view.dealer,
      scores,
      counts,
      declarations: view.declarations,
    };
    return {
      ...nextHand(view, counts),
      unsentHands: [...view.unsentHands, line],
      previous: { hand: view.hand, opening: view.tricks[0]?.entry ?? number },
    };
  },

  trick(view, { cards, signals = [] }, number, state) {
    const winner = seatAfter(view.leader, takingPlace(cards, view.trump));
    const tricks = [...view.tricks, { entry: number, leader: view.leader, cards, signals, winner }];
    if (tricks.length < guide.tricks) return { tricks, leader: winner };
    const sides = sidesInHand(view, state);
    const ended = sides
      ? PREVIEWS.hand(view, { points: totalsOf(tricks, sides, state.rules) }, number)
      : nextHand(view, view.shown_counts);
    // The cards may prove a declaration false, which only the server sees.
    return { ...ended, previous: null, uncertain: true };
  },

  declaration(view, entry, number, state) {
    const points = guide.declarations[entry.kind];
    const add = (count, side) =>
      count + (state.sides[side].includes(entry.seat) ? points * POINT : 0);
    return {
      declarations: [...view.declarations, { ...entry, entry: number, points }],
      counts: view.counts.map(add),
      shown_counts: view.shown_counts.map(add),
    };
  },

  declared(view, { side, points }) {
    if (guide.entries.includes("partners")) return {};
    const add = (count, each) => count + (each === side ? points * POINT : 0);
    return { counts: view.counts.map(add), shown_counts: view.shown_counts.map(add) };
  },

  trump: (_view, { suit }) => ({ trump: suit }),
  partners: (_view, { seats }) => ({ partners: seats }),
  dealer: (_view, { seat }) => ({ dealer: seat, leader: seatAfter(seat) }),
  redeal: (view) => ({
    declarations: [],
    trump: null,
    partners: null,
    counts: view.banked,
    shown_counts: view.banked,
  }),
  time: () => ({ time_called: true }),
  correction({ question, playing }, { changes }) {
    const answer = question && changes.find(({ entry }) => entry === question.entry);
    if (!answer) return { uncertain: true };
    // Level sides that cannot say who was first play on, with or without a connection.
    if (playing && answer.with?.cannot_say) return { question: null };
    return { question: null, isAnswered: true, awaitsVerdict: true, uncertain: true };
  },

  claim: awaitVerdict,
  laydown: awaitVerdict,
  result: awaitVerdict,
};

function nextHand(view, counts) {
  return {
    hand: view.hand + 1,
    dealer: seatAfter(view.dealer),
    leader: seatAfter(view.dealer, 2),
    trump: null,
    partners: null,
    tricks: [],
    declarations: [],
    least: counts.map(() => 0),
    banked: counts,
    shown_counts: counts,
    counts,
  };
}

/** The seats whose cards count together. Null while a hand's partners are not named. */
function sidesInHand({ partners }, { sides }) {
  if (!guide.entries.includes("partners")) return sides;
  return partners && [partners, range(guide.seats).filter((seat) => !partners.includes(seat))];
}

/** What the table would have entered for a whole hand of tricks. */
function totalsOf(tricks, sides, rules) {
  const worth = (cards) => sum(cards.map((card) => guide.cards[card].thirds));
  const wonBy = (seats) => tricks.filter(({ winner }) => seats.includes(winner));
  const taken = sides.map((seats) => worth(wonBy(seats).flatMap(({ cards }) => cards)));
  const last = sides.findIndex((seats) => seats.includes(tricks[tricks.length - 1].winner));
  const oddCard = rules.odd_card === "out" ? 0 : worth(Object.keys(guide.cards)) - sum(taken);
  taken[last] += oddCard + rules.last_trick * POINT;
  const totals = taken.map((thirds) => Math.floor(thirds / guide.unit));
  if (guide.has_fixed_sum) totals[last] += Math.max(...guide.sums) - sum(totals);
  return totals;
}

/** The thirds that a hand's totals add to each side. */
export function scoresOf(entry, partners) {
  if (guide.counts_deals) return dealsOf(entry);
  const taken = (entry.thirds ?? entry.points).map((value) => value * guide.unit);
  if (partners) return range(guide.seats).map((seat) => taken[partners.includes(seat) ? 0 : 1]);
  const all = Math.max(...guide.sums) * guide.unit;
  const turnsOver = guide.turns_cappotto_over && taken.includes(all);
  return turnsOver ? taken.map((thirds) => all - thirds) : taken;
}

function dealsOf({ winner, points }) {
  if (!points) return range(guide.keypad.totals).map((side) => (side === winner ? POINT : 0));
  if (points[0] === points[1]) return guide.level_deal;
  return points.map((each) => (each === Math.max(...points) ? POINT : 0));
}

export function seatAfter(seat, steps = 1) {
  return (seat + steps) % guide.seats;
}

export function takingPlace(cards, trump) {
  const plain = guide.powers[suitOf(cards[0])];
  const powers = cards.map((card) => (suitOf(card) === trump ? guide.trump_powers : plain)[card]);
  return powers.indexOf(Math.max(...powers));
}
