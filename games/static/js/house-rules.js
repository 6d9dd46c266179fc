// Choosing a preset fills in the house rules below it, and shows those that its game uses.
// Each set of fields says which preset filled it, so a form that is sent sooner is right too.

import { labelOf } from "./label.js";

const DJANGO_BOOLEANS = { true: "True", false: "False" };
const presets = JSON.parse(document.getElementById("presets").textContent);

function follow(filledFrom) {
  const field = (name) => filledFrom.form.elements[filledFrom.name.replace(/filled_from$/, name)];
  const chosen = field("preset").value;
  const { rules, uses = [], target_label: targetLabel } = presets[chosen] ?? {};
  const usual = (rule) => String(DJANGO_BOOLEANS[rules[rule]] ?? rules[rule] ?? "");
  if (rules && chosen !== filledFrom.value) {
    for (const rule of uses) field(rule).value = usual(rule);
    labelOf(field("target")).textContent = targetLabel;
    filledFrom.value = chosen;
  }
  for (const part of filledFrom.parentElement.querySelectorAll("[data-rule]")) {
    part.hidden = !uses.includes(part.dataset.rule) && !part.querySelector(".errorlist");
  }
  const changed = uses.filter((rule) => !["", usual(rule)].includes(field(rule).value));
  tell(filledFrom.form.querySelector("[data-changed-rules]"), changed.map(field));
}

// Remembered rules would otherwise hide in their fold, under the title of a preset that they are not.
function tell(notice, [first, ...others]) {
  if (!notice) return;
  notice.hidden = !first;
  if (!first) return;
  const words = [labelOf(first).textContent, first.type === "number" && first.value];
  if (others.length) words.push(`(+${others.length})`);
  notice.querySelector("b").textContent = words.filter(Boolean).join(" ");
}

const followAll = () => document.querySelectorAll("[name$=filled_from]").forEach(follow);

for (const type of ["input", "change"]) document.addEventListener(type, followAll);
addEventListener("pageshow", followAll); // Going back restores the choices without an event.
followAll();
