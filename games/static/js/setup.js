// Set-up shows only the options that belong to the choices made, and any that has an error.

import { offerSpareRows } from "./spare-rows.js";

const form = document.getElementById("setup");
const EACH_ALONE = ["ciapano", "chiamatre"];
const MAY_HAVE_FINALISTS = ["swiss", "round_robin", "league"];

function choices() {
  const chosen = (name) => form.elements[name].value;
  const isUsual = !["kept", "other"].includes(chosen("shape"));
  const game = chosen("rules-preset");
  const eachAlone = EACH_ALONE.includes(game);
  const isIndividual = eachAlone || chosen("players") === "individual";
  const byTables = game === "ciapano" && form.elements.by_tables.checked;
  const format = byTables ? "by-tables" : isIndividual ? "individual" : chosen("format");
  const hasFinalists = MAY_HAVE_FINALISTS.includes(format) && chosen("finalists");
  return [
    format,
    (["knockout", "groups"].includes(format) || hasFinalists) && "has-knockout",
    chosen("losing"),
    isIndividual || chosen("players") === "singles" ? "alone" : "pairs",
    isUsual && "usual-shape",
    chosen("shape") === "other" ? "next-games" : "next-entrants",
    game,
    chosen("scheme"),
    form.elements.club_table.checked && "club-table",
  ];
}

// Ciapanò has a knockout of its own, which takes over the choice before the formats are hidden.
function carryKnockout() {
  const { format, by_tables: byTables, "rules-preset": game } = form.elements;
  if (game.value !== "ciapano" || format.value !== "knockout" || byTables.disabled) return;
  byTables.checked = true;
  format.value = "recommended";
}

function show() {
  carryKnockout();
  const made = choices();
  for (const part of form.querySelectorAll("[data-when]")) {
    const belongs = part.dataset.when.split(" ").some((choice) => made.includes(choice));
    part.hidden = !belongs && !part.querySelector(".errorlist");
  }
}

offerSpareRows(form.querySelector("[data-rows]"));
form.addEventListener("change", show);
form.elements.finalists.addEventListener("input", show);
window.addEventListener("pageshow", show); // Going back restores the choices without an event.
show();
