// Another phone may change the result, or the game that is due, under a finger on its way down.

import { shieldNewScreen } from "../taps.js";

const result = () => document.querySelector("[data-result]")?.dataset.result;
let shown = result();

document.addEventListener("live:drawn", () => {
  if (result() !== shown) shieldNewScreen();
  shown = result();
});
