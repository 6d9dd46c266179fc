// A new page can be tapped before its modules arrive. This is no module, so it runs before
// anything is drawn, and does what cannot wait for them.

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();

  // A live region is shared by many phones, so its forms cannot carry any one phone's token.
  if (form.getAttribute("method") !== "post" || form.elements.csrfmiddlewaretoken) return;
  const value = JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
  const field = { type: "hidden", name: "csrfmiddlewaretoken", value };
  form.append(Object.assign(document.createElement("input"), field));
});

// Until taps.js can take over, the place that was tapped on the page before is shielded.
try {
  const { inset, until } = JSON.parse(sessionStorage.getItem("arbitro:shield"));
  if (Date.now() < until) {
    const shield = document.createElement("div");
    shield.style.cssText = `position: fixed; inset: ${inset}; z-index: 100; touch-action: manipulation`;
    document.documentElement.append(shield);
    setTimeout(() => shield.remove(), until - Date.now());
  }
  sessionStorage.removeItem("arbitro:shield");
} catch {
  // No tap led here, or storage is blocked.
}
