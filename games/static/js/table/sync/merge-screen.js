// Both phones' entries in one list, which the table ticks, orders and accepts.

import { shieldButton, shieldNewScreen } from "../../taps.js";
import { hasEntry } from "../config.js";
import { table } from "../table.js";
import { notice } from "../ui/controls.js";
import { button, h, icon } from "../ui/dom.js";
import { fill, points, scoreLine, scoreText } from "../words.js";
import { totalsIn } from "./forecast.js";
import { areCopies } from "./merge.js";

const { sync } = table;
const { merge } = sync;
let drawnVersion;

/** A tap that changes the choice, after which the server is asked what it gives. */
const choosing = (change) => () => {
  if (merge.draft) change();
  table.redraw();
  sync.run();
};

export function mergeScreen() {
  const { lines, result, hasMoved, isPair, id, version } = merge.draft;
  // A finger on its way to one list must not tick or accept another.
  if (hasMoved && version !== drawnVersion) shieldNewScreen();
  drawnVersion = version;
  const title = gettext("Another phone wrote too");
  if (!lines || (isPair && !result)) return notice("warning", title, waiting());
  if (isPair) return onceOrTwice(merge.draft);
  const only = (label, isWanted) =>
    button(
      ".button",
      choosing(() => merge.tick(isWanted)),
      label,
    );
  return h(
    "section.stack.tight.merge",
    h("h2", title),
    h("p", gettext("Tick what was really played, once each, and put it in order.")),
    h(
      "fieldset.stack.tight",
      { disabled: Boolean(id), "aria-label": title },
      h(
        "ol.merge-lines",
        lines.map((line, index) => row(line, index, lines, result?.refusal)),
      ),
      !lines.some(({ stored }) => stored) &&
        h("p.muted", gettext("Nothing that the other phone wrote still stands.")),
      h(
        ".pairs",
        only(gettext("Only this phone's"), ({ stored }) => !stored),
        only(gettext("Only the other's"), ({ stored }) => stored),
      ),
    ),
    hasMoved &&
      h("p.notice.warning", gettext("The game has changed again. Check the list once more.")),
    h(".merge-result", { role: "status" }, status()),
    button(
      ".button.primary.large.block",
      choosing(() => merge.accept()),
      { disabled: Boolean(id) || !result?.state || merge.isUndecided },
      gettext("Accept this score"),
    ),
  );
}

function onceOrTwice({ lines, result, id }) {
  const choice = (isTwice, label, { offers }) =>
    button(
      ".button.large",
      choosing(() => merge.answer(isTwice)),
      { disabled: Boolean(id) },
      h("span", label, h("small", scoreText(offers.shown_counts))),
    );
  return h(
    "section.panel.stack.asking.once-or-twice",
    h("h2", gettext("Another phone entered the same")),
    h("p", h("b", lines[0].text)),
    h(
      "p",
      result.state ? gettext("Did it happen once or twice?") : gettext("It can count only once."),
    ),
    choice(false, gettext("Once"), table.state),
    result.state && choice(true, gettext("Twice"), result.state),
    !sync.reachable && waiting(),
  );
}

function status() {
  const { id, result, lines } = merge.draft;
  if (!merge.isUndecided) return id || !result ? waiting() : outcome(result, lines);
  const sentence = gettext(
    "Both phones may have entered the same thing. Tick or leave out each entry with a question mark.",
  );
  return h("p.notice.info", sentence);
}

function waiting() {
  const offline = gettext("No connection. Nothing is lost: this goes on when it is back.");
  return h("p.muted", sync.reachable ? gettext("Checking…") : offline);
}

function row(line, index, lines, refusal) {
  const isOpen = line.ticked === null;
  const decide = (isWanted) =>
    choosing(() => {
      // An answer also leaves out the entry's copy, so a second tap would lose both.
      if (isOpen) shieldButton();
      merge.decide(line.key, isWanted);
    });
  const arrow = (by, label, sign) =>
    button(
      ".button",
      choosing(() => merge.move(line.key, by)),
      { "aria-label": label, disabled: !lines[index + by]?.movable },
      sign,
    );
  const mayStand = ({ ticked }) => ticked !== false;
  const mayBeDouble =
    mayStand(line) && lines.filter(mayStand).some((each) => areCopies(each, line));
  return h(
    "li",
    { class: `${line.stored ? "stored" : "unsent"} ${refusal?.key === line.key ? "unfit" : ""}` },
    button(
      ".merge-line",
      decide(!line.ticked),
      { role: "checkbox", "aria-checked": line.ticked ?? "mixed", disabled: line.locked },
      h("span.box", isOpen ? "?" : line.ticked && icon("check")),
      h(
        "span",
        h("small", source(line), line.isNew && [" ", h("span.badge", gettext("New"))]),
        h("span.what", content(line)),
        mayBeDouble && h("small.twice", gettext("In both lists: played twice?")),
      ),
    ),
    isOpen && button(".button.leave-out", decide(false), gettext("Leave out")),
    !isOpen &&
      line.movable && [arrow(-1, gettext("Earlier"), "↑"), arrow(1, gettext("Later"), "↓")],
  );
}

function source({ stored, by_referee: isReferees }) {
  if (isReferees) return gettext("The referee");
  return stored ? gettext("The other phone") : gettext("This phone");
}

// The sides are named on the board just above, in this order.
function content({ entry, text, movable }) {
  const thirds = movable && entry.type === "hand" && !hasEntry("partners") && totalsIn(entry);
  if (!thirds) return text;
  return h("b", { "aria-label": text, role: "img" }, scoreLine(thirds));
}

function outcome({ state, refusal }, lines) {
  if (refusal) {
    const line = lines.find(({ key }) => key === refusal.key);
    return h(
      ".notice.error",
      line && h("p", h("b", line.text)),
      h("p", refusal.detail),
      h("p", gettext("Change the ticks or the order.")),
    );
  }
  const count = lines.filter(({ ticked }) => !ticked).length;
  const leftOut = ngettext(
    "%(count)s entry is left out.",
    "%(count)s entries are left out.",
    count,
  );
  const side = (name, index) =>
    h("li", h("span", name), h("b", points(state.offers.shown_counts[index])));
  return [
    h("h3", gettext("That makes")),
    h("ul.merge-score", state.side_names.map(side)),
    state.status !== "playing" && h("p", h("b", state.verdict)),
    state.uncounted_hands.length > 0 &&
      h("p", gettext("What comes after the end of the game is kept, but not counted.")),
    count > 0 && h("p", fill(leftOut, { count })),
  ];
}
