// The scorecard as on paper, a line a hand.

import { config } from "../config.js";
import { table } from "../table.js";
import { button, h, icon } from "../ui/dom.js";
import { combinationName, handName, handNotes, points, signed } from "../words.js";
import { shareButton } from "./downloads.js";
import { openHistory } from "./history.js";
import { newSeats, sittingPanel, sittingVerdict, statisticsLink } from "./sitting.js";

export function endedLines() {
  const { view } = table;
  const hasEnded = (hand) =>
    !view.playing || hand.number < (view.unsentHands[0]?.number ?? view.hand);
  return [
    ...view.hands.filter(hasEnded).map(savedLine),
    ...view.uncounted_hands.map((hand) => ({
      ...savedLine(hand),
      counts: null,
      badge: gettext("not counted"),
    })),
    ...view.unsentHands.map((hand) => ({ ...hand, badge: gettext("not sent") })),
  ];
}

export function scorecard() {
  const { playing } = table.view;
  return [playing && sittingVerdict(), newSeats(), thisGame(), sittingPanel(), statisticsLink()];
}

function thisGame() {
  const { view, state } = table;
  const lines = endedLines();
  if (view.playing && view.declarations.length + view.declared.length > 0) {
    const { hand: number, dealer, declarations, declared, trump, partners } = view;
    const badge = gettext("in play");
    lines.push({ number, dealer, declarations, declared, trump, partners, badge });
  }
  const head = h(
    "tr",
    h("th", state.unnamed_sides?.length === 2 ? gettext("Hand") : gettext("Hand, dealer")),
    state.side_names.map((name) => h("th.number", name)),
  );
  const sheet = h(
    "table.table.scorecard",
    { "data-sides": state.sides.length },
    h("thead", head),
    h("tbody", lines.map(row)),
  );
  return h(
    "section.panel.stack.tight",
    h(
      ".row.spread",
      h("h2", gettext("Scorecard")),
      table.mayWrite &&
        table.lastNumber > 0 &&
        button(".button", () => openHistory(), icon("pencil"), gettext("History")),
    ),
    lines.length
      ? h(".scroll", { tabindex: 0, role: "group", "aria-label": gettext("Scorecard") }, sheet)
      : h("p.muted", gettext("Each finished hand gets a line here.")),
    bussi(),
    table.mayWrite &&
      state.lacks_names &&
      h("a.button", { href: config.urls.names }, gettext("Name the players")),
    view.playing && state.version > 0 && shareButton(),
  );
}

function savedLine(hand) {
  return {
    ...hand,
    scores: hand.card_thirds,
    counts: hand.running_thirds,
    ruled: hand.ruled_thirds,
  };
}

function row(line) {
  const { number, dealer, declarations, declared, scores, counts, ruled, badge } = line;
  const named = (declaration) =>
    h(
      "small",
      { class: declaration.scores === false ? "struck" : "" },
      h("span.what", combinationName(declaration)),
      ` +${declaration.points}`,
    );
  const unnamed = (declaration) =>
    h("small", h("span.what", gettext("Declared")), ` +${declaration.points}`);
  // Where partners change, a declaration scores for each of its maker's team.
  const { partners } = line;
  const scoresFor = (side, maker) =>
    partners ? partners.includes(maker) === partners.includes(side) : maker === side;
  const cell = (_seats, side) =>
    h(
      "td.number",
      h(
        "span.entered",
        scores && h("span.muted", signed(scores[side])),
        counts && h("b", points(counts[side])),
      ),
      declarations.filter(({ seat }) => scoresFor(side, table.sideOf(seat))).map(named),
      declared.filter((each) => scoresFor(side, each.side)).map(unnamed),
      Boolean(ruled?.[side]) && h("small", `${gettext("Ruling")} ${signed(ruled[side])}`),
    );
  const figures = h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("b", number),
      " ",
      !table.isUnnamed(dealer) && h("span.muted", table.name(dealer)),
      badge && h("small", h("span.badge", badge)),
    ),
    table.state.sides.map(cell),
  );
  const colspan = table.state.sides.length + 1;
  const note = (text) => h("tr.note", h("td", { colspan }, h("small", text)));
  return [figures, handNotes(line).map(note)];
}

function bussi() {
  const lines = table.state.hands.flatMap((hand) =>
    hand.bussi.map((text) => h("li", h("b", handName(hand.number)), " ", text)),
  );
  return (
    lines.length > 0 &&
    h("details.more", h("summary", gettext("Was each busso honoured?")), h("ul.entries", lines))
  );
}
