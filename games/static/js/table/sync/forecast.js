// Previews unsent entries from the server's numbers, so that scoring goes on with no connection.
// It judges nothing: who wins, and what a claim or a correction does, wait for the server.

import { POINT, config, hasEntry, range, suitOf, sum } from "../config.js";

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
    target: state.target,
    trump: state.trump,
    partners: state.partners,
    tricks: open?.tricks ?? [],
    declarations: open?.declarations ?? [],
    declared: open?.declared ?? [],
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
    const counts = countsAfter(view, entry);
    const line = {
      number: view.hand,
      dealer: view.dealer,
      scores: scoresOf(entry, view.partners),
      counts,
      declarations: view.declarations,
      declared: view.declared,
      trump: view.trump,
      partners: view.partners,
      isCappotto: totalsIn(entry)?.filter(Boolean).length === 1,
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
    if (tricks.length < config.tricks) return { tricks, leader: winner };
    const sides = sidesInHand(view, state);
    const ended = sides
      ? PREVIEWS.hand(view, { points: totalsOf(tricks, sides, state.rules) }, number)
      : nextHand(view, view.shown_counts);
    // The cards may prove a declaration false, which only the server sees.
    return { ...ended, previous: null, uncertain: true };
  },

  declaration(view, entry, number, state) {
    const points = config.declarations[entry.kind];
    const side = state.sides.findIndex((seats) => seats.includes(entry.seat));
    return {
      ...credited(view, side, points),
      declarations: [...view.declarations, { ...entry, entry: number, points }],
    };
  },

  declared: (view, entry, number) => ({
    ...credited(view, entry.side, entry.points),
    declared: [...view.declared, { ...entry, entry: number }],
  }),

  trump: (_view, { suit }) => ({ trump: suit }),
  partners: (_view, { seats }) => ({ partners: seats, least: [0, 0] }),
  dealer: (_view, { seat }) => ({ dealer: seat, leader: seatAfter(seat), asks_first_lead: false }),
  redeal: (view, _entry, _number, { rules }) => ({
    asks_first_lead: view.hand === 1 && rules.first_lead === "four_of_coins",
    declarations: [],
    declared: [],
    trump: null,
    partners: null,
    counts: view.banked,
    shown_counts: view.banked,
  }),
  time: () => ({ time_called: true }),
  correction({ question, playing }, { changes }) {
    const answer = question && changes.find(({ entry }) => entry === question.entry);
    // A recount may turn the claim that ended the game, so its old winner is no longer named.
    const isRecount = !playing && changes.some((change) => change.with?.type === "claim");
    if (!answer && !isRecount) return { uncertain: true };
    // Level sides that cannot say who was first play on, with or without a connection.
    if (playing && answer.with?.cannot_say) return { question: null };
    return { question: null, isAnswered: true, awaitsVerdict: true, uncertain: true };
  },

  claim: awaitVerdict,
  laydown: awaitVerdict,
  result: awaitVerdict,
};

/** Where partners change, no count moves before the hand ends. */
function credited(view, side, points) {
  if (hasEntry("partners")) return {};
  const add = (count, each) => count + (each === side ? points * POINT : 0);
  return { counts: view.counts.map(add), shown_counts: view.shown_counts.map(add) };
}

/** Each side's count once these totals end the hand in play. */
export function countsAfter(view, entry) {
  const { partners, declarations, declared } = view;
  const scores = scoresOf(entry, partners);
  const made = partners ? [...declarations, ...declared] : [];
  const byTeamOf = (player) =>
    made
      .filter(({ seat, side }) => partners.includes(seat ?? side) === partners.includes(player))
      .map(({ points, scores: isScoring = true }) => (isScoring ? points * POINT : 0));
  return view.shown_counts.map((count, side) => count + scores[side] + sum(byTeamOf(side)));
}

function nextHand(view, counts) {
  return {
    asks_first_lead: false,
    hand: view.hand + 1,
    dealer: seatAfter(view.dealer),
    leader: seatAfter(view.dealer, 2),
    trump: null,
    partners: null,
    tricks: [],
    declarations: [],
    declared: [],
    least: counts.map(() => 0),
    banked: counts,
    shown_counts: counts,
    counts,
  };
}

/** The seats whose cards count together. Null while a hand's partners are not named. */
function sidesInHand({ partners }, { sides }) {
  if (!hasEntry("partners")) return sides;
  return partners && [partners, range(config.seats).filter((seat) => !partners.includes(seat))];
}

/** What the table would have entered for a whole hand of tricks. */
function totalsOf(tricks, sides, rules) {
  const worth = (cards) => sum(cards.map((card) => config.cards[card].thirds));
  const wonBy = (seats) => tricks.filter(({ winner }) => seats.includes(winner));
  const taken = sides.map((seats) => worth(wonBy(seats).flatMap(({ cards }) => cards)));
  const last = sides.findIndex((seats) => seats.includes(tricks[tricks.length - 1].winner));
  const oddCard = rules.odd_card === "out" ? 0 : worth(Object.keys(config.cards)) - sum(taken);
  taken[last] += oddCard + rules.last_trick * POINT;
  const totals = taken.map((thirds) => Math.floor(thirds / config.unit));
  if (config.has_fixed_sum) totals[last] += config.keypad.most - sum(totals);
  return totals;
}

/** A hand's totals in thirds. A deal that names only its winner has none. */
export const totalsIn = (entry) => (entry.thirds ?? entry.points)?.map((each) => each * config.unit);

/** The thirds that a hand's totals add to each side. */
export function scoresOf(entry, partners) {
  if (config.counts_deals) return dealsOf(entry);
  const taken = totalsIn(entry);
  if (partners) return range(config.seats).map((seat) => taken[partners.includes(seat) ? 0 : 1]);
  const all = config.keypad.most * config.unit;
  const turnsOver = config.turns_cappotto_over && taken.includes(all);
  return turnsOver ? taken.map((thirds) => all - thirds) : taken;
}

function dealsOf({ winner, points }) {
  if (!points) return range(config.keypad.totals).map((side) => (side === winner ? POINT : 0));
  if (points[0] === points[1]) return config.level_deal;
  return points.map((each) => (each === Math.max(...points) ? POINT : 0));
}

export function seatAfter(seat, steps = 1) {
  return (seat + steps) % config.seats;
}

export function takingPlace(cards, trump) {
  const plain = config.powers[suitOf(cards[0])];
  const powers = cards.map((card) => (suitOf(card) === trump ? config.trump_powers : plain)[card]);
  return powers.indexOf(Math.max(...powers));
}
