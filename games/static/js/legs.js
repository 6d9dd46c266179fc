// Choosing a game for a leg fills in its house rules, and shows only those that it uses.

import { offerSpareRows } from "./spare-rows.js";

const DJANGO_BOOLEANS = { true: "True", false: "False" };
const form = document.querySelector("[data-presets]");
const presets = JSON.parse(form.dataset.presets);

const gameOf = (leg) => leg.querySelector("select");
const presetOf = (leg) => presets[gameOf(leg).value] ?? { rules: {}, uses: [] };

function fill(leg) {
  const { rules, uses, targetLabel } = presetOf(leg);
  for (const rule of uses) {
    const field = form.elements[gameOf(leg).name.replace(/preset$/, rule)];
    field.value = DJANGO_BOOLEANS[rules[rule]] ?? rules[rule] ?? "";
    if (rule === "target") field.labels[0].textContent = targetLabel;
  }
}

function show() {
  for (const part of form.querySelectorAll("[data-rule]")) {
    part.hidden = !presetOf(part.closest(".leg")).uses.includes(part.dataset.rule);
  }
  document.getElementById("with-sets").hidden = !form.elements.sets.value;
}

for (const leg of form.querySelectorAll(".leg")) {
  gameOf(leg).addEventListener("change", () => fill(leg));
}
offerSpareRows(form.querySelector("[data-rows]"));
form.addEventListener("input", show);
window.addEventListener("pageshow", show); // Going back restores the choices without an event.
show();
