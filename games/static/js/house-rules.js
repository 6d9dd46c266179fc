// Choosing a preset fills in the house rules below it, and shows those that its game uses.

const DJANGO_BOOLEANS = { true: "True", false: "False" };

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.rules) return;
  const { preset: _preset, ...rules } = JSON.parse(target.dataset.rules);
  for (const [rule, value] of Object.entries(rules)) {
    const field = target.form.elements[target.name.replace(/preset$/, rule)];
    if (!field) continue;
    field.value = DJANGO_BOOLEANS[value] ?? value ?? "";
    field.closest("[data-rule]").hidden = !target.dataset.uses.split(" ").includes(rule);
    if (rule === "target") field.labels[0].textContent = target.dataset.targetLabel;
  }
});
