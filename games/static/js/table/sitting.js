// A friendly table's sitting: the games won, a line a game, and the way to the next one.

import { address, csrfToken } from "../origin.js";
import { h } from "./dom.js";
import { guide } from "./guide.js";
import { seating } from "./seating.js";
import { table } from "./table.js";
import { fill } from "./words.js";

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

export function nextGame() {
  const { rematch, sitting } = table.state;
  const goBackTo = ({ id, name }) =>
    h(
      "button.button.block",
      { name: "like", value: id },
      fill(gettext("Back to %(game)s"), { game: name }),
    );
  return [
    rematch && h("p.notice.info", gettext("This table has begun its next game.")),
    h(
      "form.stack.tight",
      { method: "post", action: guide.urls.again },
      h("input", { type: "hidden", name: "csrfmiddlewaretoken", value: csrfToken() }),
      h(
        "button.button.primary.large.block",
        rematch ? gettext("Go on: the next game") : gettext("Play again"),
      ),
      !rematch && sitting?.other_games.map(goBackTo),
    ),
    !rematch &&
      h(
        "a.button",
        { href: address(`/games/${guide.id}/next`) },
        gettext("Another game, or other partners"),
      ),
  ];
}
