// Makes a <dialog> work before iOS 15.4, where it is an unknown element. See surfaces.css.

export function modal(dialog) {
  if (dialog.showModal) return dialog;

  const backdrop = Object.assign(document.createElement("div"), { className: "backdrop" });
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
  return Object.assign(dialog, {
    showModal() {
      dialog.before(backdrop);
      dialog.setAttribute("open", "");
    },
    close() {
      backdrop.remove();
      dialog.removeAttribute("open");
      dialog.dispatchEvent(new Event("close"));
    },
  });
}
