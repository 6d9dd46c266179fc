// A button that ticks every box of its fieldset.

for (const button of document.querySelectorAll("[data-tick-all]")) {
  button.addEventListener("click", () => {
    for (const box of button.closest("fieldset").querySelectorAll("input")) box.checked = true;
  });
}
