// How the game ended, and the verdict on each claim or lay-down as it arrives.

import { config } from "../config.js";
import { callReferee } from "../entry/protest.js";
import { recountButton } from "../entry/recount.js";
import { showAnyCards, showDeclared } from "../entry/show.js";
import { table } from "../table.js";
import { changing } from "../ui/controls.js";
import { closeSheet, mainButton, openSheet } from "../ui/dialog.js";
import { button, h, icon } from "../ui/dom.js";
import { declarationText, fill } from "../words.js";
import { shareButton } from "./downloads.js";
import { nextGame, sittingVerdict } from "./sitting.js";

let announced = table.state?.version ?? 0;

export function ending() {
  const { status, verdict, reason, why, claims, question } = table.state;
  const claim = reason.endsWith("claim") && claims[claims.length - 1];
  return h(
    "section.panel.stack.verdict",
    { role: "status" },
    status === "review" &&
      h("p", h("span.badge.warning", gettext("Provisional until the referee rules"))),
    question && unanswered(question),
    h("h2", verdict),
    claim ? claimProof(claim) : h("p.muted", why),
    sittingVerdict(),
    table.mayWrite && nextSteps(),
    shareButton(),
  );
}

/** The answer corrects the entry in question, and a ruling is the referee's. */
export function mayAnswer({ so_far: entry }) {
  const mayCorrect = entry.type === "ruling" ? table.isReferee : table.mayWrite;
  return mayCorrect && !table.state.tournament?.confirmed;
}

function mayCallReferee() {
  const { tournament } = table.state;
  return table.mayWrite && !table.isReferee && Boolean(tournament) && !tournament.closed;
}

function unanswered(question) {
  const askAgain = changing(() => table.remember("answered", null));
  return [
    h("p.notice.warning", gettext("The table has not answered:"), " ", question.text),
    mayAnswer(question)
      ? button(".button", askAgain, gettext("Answer it"))
      : mayCallReferee() && button(".button", () => callReferee(), gettext("Call the referee")),
  ];
}

export function claimProof(claim) {
  const doubted = table.state.hands
    .flatMap(({ declarations }) => declarations)
    .filter(({ entry }) => claim.unverified.includes(entry));
  const askToShow = (declaration) =>
    button(
      ".button",
      () => showDeclared(declaration),
      fill(gettext("Show the cards (%(declaration)s)"), {
        declaration: declarationText(declaration),
      }),
    );
  // Once play has gone on, cards that are shown would belong to the next hand.
  const mayShow = table.mayWrite && !table.view.playing && table.view.can_show;
  // A term a line, as it would be added up on paper; the sentence need not say it again.
  const terms = claim.sum.split(/(?= [+−=] )/).map((term) => {
    const value = term.lastIndexOf(" ") + 1;
    return h("span", h("span", term.slice(0, value)), h("b", term.slice(value)));
  });
  return [
    h("p.felt.sum", terms),
    h("p", claim.text.replace(`: ${claim.sum}`, "")),
    // A pile that is still to be counted has its own button.
    table.state.question?.kind !== "pile" && recountButton(claim),
    mayShow && doubted.length > 0 && [doubted.map(askToShow), showAnyCards()],
    mayShow && claim.upheld && plainDeclaration(claim),
  ];
}

function plainDeclaration({ seat }) {
  const { hands, sides } = table.state;
  const isCounted = hands[hands.length - 1].declared.some(({ side }) => sides[side].includes(seat));
  const sentence = gettext(
    "It names no cards, so no card that is shown can refute it. A referee can name its cards, or strike it out.",
  );
  return (
    isCounted &&
    h(
      "details.more",
      h("summary", gettext("Is the declaration in doubt?")),
      h("p", sentence),
      table.isReferee
        ? h("a.button", { href: config.urls.referee }, gettext("The referee's page"))
        : button(".button", () => callReferee(), gettext("Call the referee")),
    )
  );
}

function onwardLabel({ match_over: isMatchOver, confirmed, closed, replaced }) {
  if (!isMatchOver && !replaced) return gettext("Go on: the next game");
  return confirmed || closed || replaced
    ? gettext("Go to the match")
    : gettext("Go on: confirm the result");
}

function nextSteps() {
  const { tournament } = table.state;
  if (tournament) {
    return h("a.button.primary.large", { href: tournament.match_url }, onwardLabel(tournament));
  }
  return [
    nextGame(),
    !table.isReferee &&
      button(".button", () => callReferee(), icon("flag"), gettext("Call the referee")),
  ];
}

/** A verdict that ends the game fills the page; any other fills a dialog. */
export function announceVerdicts() {
  const { claims, laydowns, version, status } = table.state;
  const isNew = ({ entry }) => entry > announced;
  const claim = status === "playing" && claims.filter(isNew).pop();
  const laydown = laydowns.filter(isNew).pop();
  announced = version;
  if (claim)
    announce(claim.upheld ? gettext("The claim is right") : gettext("The claim is wrong"), () =>
      claimProof(claim),
    );
  else if (laydown)
    announce(laydown.valid ? gettext("The lay-down holds") : gettext("The lay-down fails"), () =>
      h("p.felt", h("b", laydown.text)),
    );
}

function announce(title, draw) {
  openSheet(
    title,
    () => [h(".stack.verdict", draw()), mainButton(gettext("Continue"), closeSheet)],
    { fullScreen: true, onlyShows: true },
  );
}
