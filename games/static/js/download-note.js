// Chrome holds back a download over plain http, and says so where it is easily missed.
// So the tap that starts one brings up a note, and the next tap takes it away.

const SAVED_NOT_SHOWN = /\.(csv|json|xlsx|zip)$/;
const isHeldBack = !window.isSecureContext && navigator.userAgent.includes("Chrome/");

export function noteDownload(tapped) {
  document.querySelector(".download-note")?.remove();
  const link = isHeldBack && tapped.closest("a[href]");
  if (!link || !(link.hasAttribute("download") || SAVED_NOT_SHOWN.test(link.pathname))) return;
  const note = document.getElementById("download-note").content.cloneNode(true);
  (link.closest("dialog") ?? document.body).append(note); // A dialog would cover it.
}
