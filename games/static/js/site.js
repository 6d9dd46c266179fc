// What every page does: steppers, the menu, the note on downloads and this phone's pack of cards.

import { shieldButton } from "./taps.js";

try {
  document.documentElement.dataset.pack =
    JSON.parse(localStorage.getItem("arbitro:pack")) ?? "italian";
} catch {
  // Storage is blocked, so the Italian pack stays.
}

function step(button) {
  const input = button.closest(".stepper").querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const SAVED_NOT_SHOWN = /\.(csv|json|xlsx|zip)$/;

// Chrome holds back a download over plain http, and says so where it is easily missed.
function noteDownload(tapped) {
  document.querySelector(".download-note")?.remove();
  const link = !isSecureContext && navigator.userAgent.includes("Chrome/") && tapped.closest("a");
  if (!link || !(link.hasAttribute("download") || SAVED_NOT_SHOWN.test(link.pathname))) return;
  const note = document.getElementById("download-note").content.cloneNode(true);
  (link.closest("dialog") ?? document.body).append(note);
}

document.addEventListener("click", ({ target }) => {
  const stepButton = target.closest("[data-step]");
  if (stepButton) step(stepButton);
  if (target.closest("button[hx-post]")) shieldButton(); // Its opposite may take its place.
  noteDownload(target);

  if (!target.closest(".site-menu")) document.querySelector(".site-menu")?.removeAttribute("open");
});

document.addEventListener("submit", (event) => {
  if (!event.defaultPrevented) shieldButton();
});

// htmx shows nothing of a request that failed, so the stale banner does.
const stale = document.getElementById("stale");
const noConnection = stale.textContent;

function headingOf(errorPage) {
  return new DOMParser().parseFromString(errorPage, "text/html").querySelector("h1")?.textContent;
}

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful } }) => {
  const streamIsStale = document.querySelector('[data-live][data-status="stale"]');
  stale.textContent = noConnection;
  if (successful) stale.hidden = !streamIsStale;
  else if (xhr.status) warn(headingOf(xhr.responseText) ?? noConnection);
});
document.addEventListener("htmx:sendError", () => warn(noConnection));

function warn(text) {
  stale.textContent = text;
  stale.hidden = false;
}
