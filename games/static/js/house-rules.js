// Choosing a preset fills in the house rules below it, and shows those that its game uses.
// Each set of fields says which preset filled it, so a form that is sent sooner is right too.

const DJANGO_BOOLEANS = { true: "True", false: "False" };
const presets = JSON.parse(document.getElementById("presets").textContent);

function follow(filledFrom) {
  const field = (name) => filledFrom.form.elements[filledFrom.name.replace(/filled_from$/, name)];
  const chosen = field("preset").value;
  const { rules, uses = [], target_label: targetLabel } = presets[chosen] ?? {};
  if (rules && chosen !== filledFrom.value) {
    for (const rule of uses) field(rule).value = DJANGO_BOOLEANS[rules[rule]] ?? rules[rule] ?? "";
    field("target").labels[0].textContent = targetLabel;
    filledFrom.value = chosen;
  }
  for (const part of filledFrom.parentElement.querySelectorAll("[data-rule]")) {
    part.hidden = !uses.includes(part.dataset.rule) && !part.querySelector(".errorlist");
  }
}

const followAll = () => document.querySelectorAll("[name$=filled_from]").forEach(follow);

document.addEventListener("change", followAll);
addEventListener("pageshow", followAll); // Going back restores the choices without an event.
followAll();
