// The menu of everything that a table needs only now and then.

import { config, hasEntry } from "../config.js";
import { declare, mayDeclare } from "../entry/declare.js";
import { askDealer } from "../entry/editors.js";
import { lacksTrump } from "../entry/opening.js";
import { callReferee } from "../entry/protest.js";
import { askResult } from "../entry/result.js";
import { layDown, showCards } from "../entry/show.js";
import { chooseWay } from "../entry/tricks.js";
import { openHistory } from "../score/history.js";
import { seating } from "../score/seating.js";
import { changingPage } from "../score/sitting.js";
import * as storage from "../sync/storage.js";
import { table } from "../table.js";
import { choices, menuItem } from "./controls.js";
import { closeSheet, confirmSheet, openSheet, recordAndClose } from "./dialog.js";
import { h } from "./dom.js";
import { share } from "./second-phone.js";

const PACKS = ["italian", "french"];

export function openMore(byTricks) {
  openSheet(gettext("More"), () => menu(byTricks), { onlyShows: true });
}

function menu(byTricks) {
  const { view, state } = table;
  const hasEntries = table.lastNumber > 0;
  // Cards that are shown can only bear on others that were named or played.
  const hasNamedCards = view.declarations.length + view.tricks.length > 0;
  // Among friends, the referee is whoever holds the phone that began the game.
  const hasRefereeToCall = state.tournament ? !state.tournament.closed : !table.isReferee;
  const items = [
    changingPage() && menuItem("close", gettext("Change or cancel this game"), changingPage()),
    hasRefereeToCall && menuItem("flag", gettext("Call the referee"), callReferee),
    hasEntries && menuItem("pencil", gettext("History and corrections"), openHistory),
    view.can_show && hasNamedCards && menuItem("check", gettext("Show the cards"), showCards),
    config.urls.playout && menuItem("check", gettext("Play it out"), config.urls.playout),
    ...(view.playing && !view.awaitsVerdict ? inPlay(byTricks) : []),
  ].filter(Boolean);
  return [
    items.length > 0 && h("ul.list", items),
    h(
      "ul.list",
      table.isReferee &&
        hasEntries &&
        menuItem("flag", gettext("The referee's page"), config.urls.referee),
      table.state.tournament
        ? menuItem("cup", gettext("Go to the match"), table.state.tournament.match_url)
        : config.urls.share && menuItem("phone", gettext("Score on another phone"), share),
      config.urls.review &&
        state.hands.some(({ tricks }) => tricks.length === config.tricks) &&
        menuItem("clock", gettext("Review a hand"), config.urls.review),
      !state.tournament && menuItem("pencil", gettext("Name the players"), config.urls.names),
      menuItem("more", gettext("Seats and house rules"), openRules),
    ),
    preferences(byTricks),
  ];
}

function inPlay(byTricks) {
  const { tricks, time_called: isTimeCalled } = table.view;
  const hasPlay = table.view.hands.length + table.view.unsentHands.length > 0;
  const mayEnterPaper = table.isReferee || !table.state.tournament || !hasPlay;
  const redeal = () =>
    confirmSheet(
      gettext("Deal again"),
      table.state.rules.declarations
        ? gettext("The hand is void, with its declarations. The same player deals.")
        : gettext("The hand is void. The same player deals."),
      gettext("Deal again"),
      { type: "redeal" },
    );
  const callTime = () =>
    confirmSheet(
      gettext("Call time"),
      gettext("The hand in play becomes the last."),
      gettext("Call time"),
      { type: "time" },
    );
  const toTricks = () => {
    closeSheet();
    chooseWay("tricks");
  };
  return [
    !byTricks &&
      mayDeclare() &&
      !lacksTrump() &&
      menuItem("plus", gettext("Declare, naming the cards"), declare),
    !byTricks && hasEntry("trick") && menuItem("pencil", gettext("Trick by trick"), toTricks),
    (byTricks || tricks.length > 0) &&
      config.lay_down_from !== null &&
      tricks.length >= config.lay_down_from &&
      menuItem("download", gettext("Lay down"), layDown),
    !tricks.length && menuItem("undo", gettext("Deal again"), redeal),
    !tricks.length &&
      menuItem("pencil", gettext("Change the dealer"), () => askDealer(recordAndClose)),
    !isTimeCalled && !table.state.tournament && menuItem("clock", gettext("Call time"), callTime),
    mayEnterPaper && menuItem("cup", gettext("Final score from paper"), () => askResult(recordAndClose)),
  ];
}

function openRules() {
  const draw = () => [
    seating(),
    h(
      "dl.facts",
      config.house_rules.map(([label, value]) => [h("dt", label), h("dd", value)]),
    ),
  ];
  openSheet(gettext("Seats and house rules"), draw, { onlyShows: true });
}

function preferences(byTricks) {
  const { dataset } = document.documentElement;
  const choosePack = (index) => storage.write("pack", (dataset.pack = PACKS[index]));
  return [
    hasEntry("trick") &&
      choices(
        gettext("Suits"),
        [gettext("Italian"), gettext("French")],
        PACKS.indexOf(dataset.pack),
        choosePack,
      ),
    // In a tournament a running count would help one side's claim.
    !table.state.tournament &&
      table.view.playing &&
      (byTricks || table.view.tricks.length > 0) &&
      choices(
        gettext("The open hand's count"),
        [gettext("Hidden"), gettext("Shown, for learners")],
        Number(table.recall("learner", false)),
        (index) => table.remember("learner", index === 1),
      ),
  ];
}
