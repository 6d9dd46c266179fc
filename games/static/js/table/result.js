// The final score of a game that was kept, or finished, on paper.

import { h } from "./dom.js";
import { openSheet } from "./sheet.js";
import { table } from "./table.js";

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
  const onsubmit = (event) => {
    event.preventDefault();
    done({ type: "result", points: typed.map(Number) });
  };
  openSheet(gettext("Final score from paper"), () =>
    h(
      "form.stack",
      { onsubmit },
      h("p", gettext("It takes the place of the count and ends the game.")),
      table.state.side_names.map(field),
      h("button.button.primary.large", gettext("Save the final score")),
    ),
  );
}
