// The one dialog, in which the page asks one thing at a time.

import { button, h, icon, patch } from "./dom.js";
import { table } from "./table.js";

const dialog = document.getElementById("sheet");
let current = null;

/** `draw` gives the content, and is called again whenever anything changes. */
export function openSheet(title, draw, { fullScreen = false } = {}) {
  current = { title, draw };
  dialog.classList.toggle("full-screen", fullScreen);
  dialog.replaceChildren();
  drawSheet();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("h2").focus();
  dialog.scrollTop = 0;
}

export function closeSheet() {
  current = null;
  dialog.close();
}

export function recordAndClose(entry) {
  closeSheet();
  table.record(entry);
}

export function mainButton(label, onclick, attributes = {}) {
  return button(".button.primary.large.block", onclick, attributes, label);
}

export function confirmSheet(title, explanation, label, entry) {
  openSheet(title, () => [h("p", explanation), mainButton(label, () => recordAndClose(entry))]);
}

export function needsConnection(title) {
  openSheet(title, () =>
    h("p.notice.warning", gettext("This needs the connection. Try again when it is back.")),
  );
}

function drawSheet() {
  if (!current) return;
  const heading = h(
    ".sheet-head",
    h("h2", { id: "sheet-title", tabindex: -1 }, current.title),
    button(".button", closeSheet, { "aria-label": gettext("Close") }, icon("close")),
  );
  patch(dialog, h(".stack", heading, current.draw()));
}

table.addEventListener("change", drawSheet);
dialog.addEventListener("close", () => {
  if (!dialog.open) current = null;
});
