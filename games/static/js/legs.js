// The games of a match: spare rows, and the option that only sets have.

import "./house-rules.js";
import { offerSpareRows } from "./spare-rows.js";

const withSets = document.getElementById("with-sets");
const form = withSets.closest("form");
const show = () => (withSets.hidden = !form.elements.sets.value);

offerSpareRows(form.querySelector("[data-rows]"));
form.addEventListener("input", show);
addEventListener("pageshow", show); // Going back restores the choices without an event.
show();
