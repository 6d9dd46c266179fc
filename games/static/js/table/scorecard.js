// The scorecard as on paper, a line a hand, and its downloads.

import { button, h, icon } from "./dom.js";
import { guide } from "./guide.js";
import { openHistory } from "./history.js";
import { table } from "./table.js";
import { combinationName, handName, points } from "./words.js";

export function scorecard() {
  const { view, state } = table;
  const hasEnded = (hand) =>
    !view.playing || hand.number < (view.unsentHands[0]?.number ?? view.hand);
  const lines = [
    ...view.hands.filter(hasEnded).map(savedLine),
    ...view.uncounted_hands.map((hand) => ({
      ...savedLine(hand),
      counts: null,
      mark: gettext("not counted"),
    })),
    ...view.unsentHands.map((hand) => ({ ...hand, mark: gettext("not sent") })),
  ];
  if (view.playing && view.declarations.length) {
    lines.push({
      number: view.hand,
      dealer: view.dealer,
      declarations: view.declarations,
      mark: gettext("in play"),
    });
  }
  const head = h(
    "tr",
    h("th", gettext("Hand, dealer")),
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
      table.mayWrite && button(".button", () => openHistory(), icon("pencil"), gettext("History")),
    ),
    lines.length
      ? h(".scroll", { tabindex: 0, role: "group", "aria-label": gettext("Scorecard") }, sheet)
      : h("p.muted", gettext("Each finished hand gets a line here.")),
    bussi(),
    state.version > 0 && downloads(),
    state.version > 0 && !window.isSecureContext && downloadNote(),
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

function row({ number, dealer, declarations, scores, counts, ruled, mark }) {
  const declared = (declaration) =>
    h(
      "small",
      { class: declaration.scores === false ? "struck" : "" },
      h("span.what", combinationName(declaration)),
      ` +${declaration.points}`,
    );
  const cell = (seats, side) =>
    h(
      "td.number",
      h(
        "span.entered",
        scores && h("span.muted", `+${points(scores[side])}`),
        counts && h("b", points(counts[side])),
      ),
      declarations.filter(({ seat }) => seats.includes(seat)).map(declared),
      Boolean(ruled?.[side]) &&
        h("small", `${gettext("Ruling")} ${ruled[side] > 0 ? "+" : ""}${points(ruled[side])}`),
    );
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("b", number),
      " ",
      h("span.muted", table.name(dealer)),
      mark && h("small", h("span.badge", mark)),
    ),
    table.state.sides.map(cell),
  );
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

function downloadNote() {
  const note = gettext("If Chrome calls the download insecure, choose Keep to save it.");
  return h("small.muted", note);
}

function downloads() {
  const formats = { pdf: "PDF", xlsx: "Excel", csv: "CSV", txt: gettext("Text"), json: "JSON" };
  const link = ([format, label]) =>
    h(
      "a.button.quiet",
      { href: `/api/v1/games/${guide.id}/scorecard.${format}`, download: true },
      label,
    );
  return h(
    ".downloads",
    { role: "group", "aria-label": gettext("Download the scorecard") },
    icon("download"),
    Object.entries(formats).map(link),
  );
}
