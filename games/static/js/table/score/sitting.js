// A friendly table's sitting: the games won, a line a game, and the way to the next one.

import { address, csrfToken } from "../../origin.js";
import { config } from "../config.js";
import { table } from "../table.js";
import { h } from "../ui/dom.js";
import { fill } from "../words.js";
import { seating } from "./seating.js";

const thisGame = ({ games }) => games.find((game) => game.is_this);

export function gamesWon() {
  const { sitting } = table.state;
  if (!sitting) return null;
  const { tally, by_side: isBySide, best_of: bestOf } = sitting;
  const { resting } = thisGame(sitting);
  return h(
    "p.games-won",
    h("span", bestOf ? gettext("Best of three") : gettext("Games won")),
    isBySide
      ? h("b", tally.map(({ wins }) => wins).join("–"))
      : tally.map(({ name, wins }) => h("span", name, " ", h("b", wins))),
    resting && h("span.resting", fill(gettext("Resting: %(names)s"), { names: resting })),
  );
}

/** Said on a game in play too, since a correction to an earlier one may have decided it. */
export function sittingVerdict() {
  const verdict = table.state.sitting?.verdict;
  return verdict ? h("p.notice.success", h("b", verdict)) : null;
}

/** Before the first entry of a game for which players may have changed places. */
export function newSeats() {
  const { sitting } = table.state;
  const haveMoved = sitting && !sitting.by_side && table.lastNumber === 0;
  if (!haveMoved) return null;
  return h("section.stack.tight.sitting", h("h2", gettext("Who sits where?")), seating());
}

export function sittingPanel() {
  const games = table.state.sitting?.games ?? [];
  const line = ({ number, game, sides, score, result, url, is_this: isThis }) =>
    h(
      "li",
      h(
        "a.item",
        { href: url, "aria-current": isThis ? "page" : null },
        h(
          "span",
          h("b", `${number}. ${game} ${score}`),
          h("small", sides.join(" – ")),
          h("small", result),
        ),
      ),
    );
  return (
    games.length > 1 &&
    h(
      "section.stack.tight.sitting",
      h("h2", gettext("This sitting")),
      h("ul.list", games.map(line)),
    )
  );
}

/** A friendly table has them from its second game, or once its first is over. */
export function statisticsLink() {
  const { state, view } = table;
  if (state.tournament || (view.playing && (state.sitting?.games.length ?? 1) === 1)) return null;
  return h("a.button.block", { href: address(`/games/${config.id}/statistics`) }, gettext("Statistics"));
}

const choosingPage = address(`/games/${config.id}/next`);

export function nextGame() {
  const { rematch, sitting } = table.state;
  const field = (name, value) => h("input", { type: "hidden", name, value });
  const again = (classes, label, like = "") =>
    h(
      "form",
      { method: "post", action: config.urls.again },
      field("csrfmiddlewaretoken", csrfToken()),
      field("like", like),
      h(`button.button.block${classes}`, label),
    );
  if (rematch) {
    const news = h("p.notice.info", gettext("This table has begun its next game."));
    return [news, again(".primary.large", gettext("Go on: the next game"))];
  }
  return [
    again(".primary.large", gettext("Play again")),
    sitting?.other_games.map(({ id, name }) =>
      again("", fill(gettext("Back to %(game)s"), { game: name }), id),
    ),
    h("a.button", { href: choosingPage }, gettext("Another game, or other partners")),
  ];
}

/** The page on which a friendly game with no entry is changed or cancelled, or null. */
export function changingPage() {
  const { state, outbox, mayWrite } = table;
  return mayWrite && state.may_cancel && !outbox.items.length ? choosingPage : null;
}
