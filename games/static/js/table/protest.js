// "Call the referee", during the game or after it.

import { choices } from "./controls.js";
import { h } from "./dom.js";
import { closeSheet, mainButton, openSheet, recordAndClose } from "./sheet.js";
import { table } from "./table.js";

export function callReferee(about = {}) {
  if (isClosed()) goToTheDesk();
  else askProtest({ type: "protest", ...about }, recordAndClose);
}

const isClosed = () => table.state.tournament?.closed && !table.isReferee;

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

export function askProtest(entry, done) {
  const { reason: given = "", ...protest } = entry;
  let reason = given;
  const send = () => done(reason.trim() ? { ...protest, reason: reason.trim() } : protest);
  const draw = () => [
    choices(
      gettext("Who calls?"),
      table.state.short_names,
      protest.seat,
      (seat) => (protest.seat = seat),
    ),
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
    mainButton(gettext("Call the referee"), send, { disabled: protest.seat === undefined }),
  ];
  openSheet(gettext("Call the referee"), draw, { anyHand: true });
}
