// Copies a box's text. Plain http has no clipboard API, but every browser copies a selection.

document.addEventListener("click", ({ target }) => {
  const box = target.closest("button")?.closest("[data-copy]");
  if (!box) return;
  const [text, status] = box.querySelectorAll("textarea, [role=status]");
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length); // iOS ignores select()
  status.textContent = status.dataset[document.execCommand("copy") ? "copied" : "refused"];
});
