// "Recount": a claim again, opened on the claimant and the piles as they were entered.

import { config } from "../config.js";
import { sameEntry } from "../sync/acknowledged.js";
import { table } from "../table.js";
import { choices } from "../ui/controls.js";
import { mainButton, openSheet } from "../ui/dialog.js";
import { button, h, icon } from "../ui/dom.js";
import { describe, fill } from "../words.js";
import { pileCounter, sureCards } from "./claim.js";
import { callReferee, isClosed } from "./protest.js";
import { reviewCorrection } from "./review.js";

/** A state that an earlier release left on the phone does not say what was entered. */
export const claimToRecount = (number) =>
  table.state.claims.find(({ entry, entered }) => entry === number && entered);

export function recountButton({ entry }) {
  const claim = table.mayWrite && claimToRecount(entry);
  return claim && button(".button", () => recount(claim), icon("pencil"), gettext("Recount"));
}

export function recount(claim) {
  if (isForTheRefereesPage(claim)) location.assign(`${config.urls.referee}/${claim.entry}/recount`);
  else if (isClosed()) callReferee();
  else askRecount(claim);
}

/** That page also closes the protest, and says what in a tournament rests on the result. */
function isForTheRefereesPage({ hand }) {
  const { tournament, findings } = table.state;
  const isDisputed = findings.some((finding) => finding.open && finding.hand === hand);
  const isUpToDate = table.sync.reachable && !table.outbox.items.length;
  return table.isReferee && isUpToDate && (isDisputed || Boolean(tournament));
}

function askRecount(claim) {
  const { entered } = claim;
  const { seat, pile = claim.pile, cards, other_piles: others = [] } = entered;
  const opening = { type: "claim", seat, pile, ...(cards && { cards }), others };
  const draft = JSON.parse(JSON.stringify(opening));
  const played = table.state.hands[claim.hand - 1].tricks.flatMap((trick) => trick.cards);
  const isByTricks = !entered.pile && played.length > 0;
  const otherPiles = () => draft.others.filter(({ side }) => side !== table.sideOf(draft.seat));
  const recounted = () => {
    const { others: _all, pile: counted, ...entry } = draft;
    if (isByTricks && sameEntry(counted, pile)) return entry;
    return { ...entry, pile: counted, ...(otherPiles().length && { other_piles: otherPiles() }) };
  };
  const draw = () => [
    claimant(draft),
    isByTricks && h("p.notice.info", gettext("The recorded tricks give this pile.")),
    pileCounter(table.sideOf(draft.seat), draft.pile),
    sureCards(draft, played),
    otherPiles().map((other) => pileCounter(other.side, other)),
    onward(claim, recounted(), !sameEntry(draft, opening)),
  ];
  openSheet(gettext("Recount"), draw, { isDue: () => Boolean(claimToRecount(claim.entry)) });
}

/** A fold that changes the draft's `seat` in place. */
function claimant(draft) {
  const choose = (seat) => (draft.seat = seat);
  return h(
    "details.more",
    h("summary", describe({ type: "claim", seat: draft.seat })),
    choices(gettext("Who claims?"), table.state.short_names, draft.seat, choose),
  );
}

function onward({ entry: number, hand }, recounted, hasChanged) {
  if (table.isReferee || !table.state.tournament) {
    const review = () => reviewCorrection([{ entry: number, with: recounted }]);
    return mainButton(gettext("Give the verdict"), review, { disabled: !hasChanged });
  }
  const reason = hasChanged
    ? fill(gettext("Recounted: %(claim)s"), { claim: describe(recounted) })
    : gettext("Recount");
  return [
    h("p.helptext", gettext("Only a referee can change a claim. Leave the piles as they are.")),
    mainButton(gettext("Call the referee"), () => callReferee({ hand, reason })),
  ];
}
