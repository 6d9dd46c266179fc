// Copies a box's text. Plain http has no clipboard API, but every browser copies a selection.

for (const box of document.querySelectorAll("[data-copy]")) {
  const text = box.querySelector("textarea");
  const status = box.querySelector("[role=status]");
  box.querySelector("button").addEventListener("click", () => {
    text.focus({ preventScroll: true });
    text.setSelectionRange(0, text.value.length); // iOS ignores select()
    const { copied, refused } = status.dataset;
    status.textContent = document.execCommand("copy") ? copied : refused;
  });
}
