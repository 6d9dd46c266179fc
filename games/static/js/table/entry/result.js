// The final score of a game that was kept, or finished, on paper.

import { config } from "../config.js";
import { fetchJson } from "../sync/api.js";
import { table } from "../table.js";
import { mainButton, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fill } from "../words.js";

const PATIENCE_MS = 3000;

export function askResult(done, scores = []) {
  const typed = table.state.sides.map((_seats, side) => scores[side] ?? "");
  const field = (name, side) =>
    h(
      "label.field",
      name,
      h("input", {
        type: "number",
        required: true,
        min: -999,
        max: 9999,
        value: typed[side],
        oninput: ({ target }) => (typed[side] = target.value),
      }),
    );
  let isAsking = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    const entry = { type: "result", points: typed.map(Number) };
    const question = await questionAbout(entry.points);
    isAsking = false;
    if (!event.target.closest("dialog")?.open) return; // closed, or the game has moved on
    if (question) askIfRight(question, entry, done);
    else done(entry);
  };
  const draw = () =>
    h(
      "form.stack",
      { onsubmit },
      h("p", gettext("It takes the place of the count and ends the game.")),
      table.state.side_names.map(field),
      h("button.button.primary.large", gettext("Save the final score")),
    );
  openSheet(gettext("Final score from paper"), draw, { isDue: () => table.view.playing });
}

/** Only the server knows which scores play can end on. Without it, every score is asked about. */
async function questionAbout(points) {
  const query = new URLSearchParams(points.map((score, side) => [`side${side}`, score]));
  const answer = await fetchJson(`${config.urls.ending}?${query}`, undefined, PATIENCE_MS);
  if (answer) return answer.question;
  return gettext("With no connection this score cannot be checked. Is it right?");
}

function askIfRight(question, entry, done) {
  const score = entry.points.join("–");
  openSheet(gettext("Check the score"), () => [
    h("p.notice.warning", { role: "alert" }, question),
    mainButton(gettext("Change it"), () => askResult(done, entry.points)),
    button(".button.large", () => done(entry), fill(gettext("Yes, it ended %(score)s"), { score })),
  ]);
}
