// Choosing a preset fills in the house rules below it.

const DJANGO_BOOLEANS = { true: "True", false: "False" };

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.rules) return;
  const { preset: _preset, ...rules } = JSON.parse(target.dataset.rules);
  for (const [rule, value] of Object.entries(rules)) {
    const field = target.form.elements[target.name.replace(/preset$/, rule)];
    if (field) field.value = DJANGO_BOOLEANS[value] ?? value ?? "";
  }
});
