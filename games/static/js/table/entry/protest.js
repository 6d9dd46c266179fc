// "Call the referee", during the game or after it.

import { mayHaveEnded, table } from "../table.js";
import { choices } from "../ui/controls.js";
import { closeSheet, mainButton, openSheet, recordAndClose } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fill } from "../words.js";

export function callReferee(about = {}) {
  if (isClosed()) goToTheDesk();
  else askProtest({ type: "protest", ...about }, recordAndClose, { asksHand: !about.hand });
}

/** Until a hand has a trick, the record cannot tell whether its cards are on the table. */
function handsMeant() {
  const { playing, hand, tricks } = table.view;
  if (!playing || mayHaveEnded()) return [];
  return hand === 1 || tricks.length > 0 ? [hand] : [hand, hand - 1];
}

function handChoice(hands, chosen, onPick) {
  const labels = [
    fill(gettext("Hand %(hand)s, now being played"), { hand: hands[0] }),
    fill(gettext("Hand %(hand)s, just saved"), { hand: hands[1] }),
  ];
  return choices(gettext("Which hand?"), labels, hands.indexOf(chosen), (at) => onPick(hands[at]));
}

export const isClosed = () => table.state.tournament?.closed && !table.isReferee;

function goToTheDesk() {
  const sentence = gettext(
    "This result can no longer be protested from a phone. If it is wrong, go to the desk: a referee can still change it.",
  );
  const draw = () => [
    h("p.notice.info", sentence),
    mainButton(gettext("Back to the game"), closeSheet),
  ];
  openSheet(gettext("Call the referee"), draw, { onlyShows: true });
}

export function askProtest(entry, done, { asksHand = false } = {}) {
  const { reason: given = "", ...protest } = entry;
  let reason = given;
  let chosen;
  let hands = [];
  const draw = () => {
    // Once a hand is chosen, play on another phone does not change it.
    if (asksHand && !chosen) hands = handsMeant();
    const hand = hands.length > 1 ? chosen : hands[0];
    const send = () =>
      done({ ...protest, ...(hand && { hand }), ...(reason.trim() && { reason: reason.trim() }) });
    return [
      choices(
        gettext("Who calls?"),
        table.state.short_names,
        protest.seat,
        (seat) => (protest.seat = seat),
      ),
      hands.length > 1 && handChoice(hands, hand, (picked) => (chosen = picked)),
      h(
        "label.field",
        gettext("What about? (optional)"),
        h("input", {
          value: reason,
          maxlength: 300,
          oninput: ({ target }) => (reason = target.value),
        }),
      ),
      h("p.helptext", gettext("Play can go on, but the result waits for a ruling.")),
      mainButton(gettext("Call the referee"), send, {
        disabled: protest.seat === undefined || (hands.length > 1 && !hand),
      }),
    ];
  };
  openSheet(gettext("Call the referee"), draw, { anyHand: true });
}
